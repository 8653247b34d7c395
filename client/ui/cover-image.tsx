import { Cloud, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { mayBeCropped, type CoverSize } from '#shared/rules/cover.ts';
import { imageSrcSet } from '#shared/rules/media.ts';
import { classNames } from './class-names.ts';
import styles from './cover-image.module.css';
import { Icon } from './icon.tsx';

const CARD_SIZES = '(min-width: 992px) 384px, (min-width: 768px) 46vw, 90vw';

type CoverImageProps = {
  src: string | null;
  size?: CoverSize | undefined;
  /** On its own page: never cropped, and in its own shape where that is known. */
  whole?: boolean;
  /** Empty by default: a cover stands beside its title. */
  alt?: string;
  sizes?: string;
  /** For the picture that is in view when the page opens. */
  priority?: boolean;
  fallbackIcon?: IconNode;
  className?: string;
};

/** A picture in a 16:9 frame, with a drawn stand-in where there is none or it fails to load. */
export function CoverImage(props: CoverImageProps): ReactNode {
  const { src, size, whole, alt = '', sizes = CARD_SIZES, priority, fallbackIcon = Cloud, className } = props;
  if (src === null) {
    return (
      <div className={classNames(styles.cover, styles.fallback, className)}>
        <Icon of={fallbackIcon} strokeWidth={1.4} />
      </div>
    );
  }
  const shape = whole ? size : undefined;
  const uncropped = whole || (size && !mayBeCropped(size));
  return (
    <img
      data-cover=""
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      sizes={sizes}
      srcSet={imageSrcSet(src)}
      src={src}
      alt={alt}
      width={shape?.width ?? 960}
      height={shape?.height ?? 540}
      style={shape && { aspectRatio: `${shape.width} / ${shape.height}` }}
      className={classNames(styles.cover, uncropped && styles.uncropped, className)}
    />
  );
}
