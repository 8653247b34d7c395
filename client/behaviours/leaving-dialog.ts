/** A message that opens with its page, and leads elsewhere once it is read. */
export function leavingDialog(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[data-leads-to]');
  dialog?.showModal();
  // Replaced in the history, so that Back does not return to the message.
  dialog?.addEventListener('close', () => location.replace(dialog.dataset.leadsTo ?? '/'));
}
