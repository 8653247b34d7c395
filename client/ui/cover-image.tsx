import { Cloud, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { imageSrcSet } from '#shared/rules/media.ts';
import { classNames } from './class-names.ts';
import styles from './cover-image.module.css';

const CARD_SIZES = '(min-width: 992px) 384px, (min-width: 768px) 46vw, 90vw';

type CoverImageProps = {
  src: string | null;
  /** Empty by default: a cover stands beside its title. */
  alt?: string;
  sizes?: string;
  /** For the picture that is in view when the page opens. */
  priority?: boolean;
  fallbackIcon?: LucideIcon;
  className?: string;
};

/** A 16:9 picture, with a drawn stand-in where there is none or it fails to load. */
export function CoverImage(props: CoverImageProps): ReactNode {
  const { src, alt = '', sizes = CARD_SIZES, priority, fallbackIcon: Icon = Cloud, className } = props;
  if (src === null) {
    return (
      <div className={classNames(styles.cover, styles.fallback, className)}>
        <Icon strokeWidth={1.4} />
      </div>
    );
  }
  return (
    <img
      data-cover=""
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      sizes={sizes}
      srcSet={imageSrcSet(src)}
      src={src}
      alt={alt}
      width={960}
      height={540}
      className={classNames(styles.cover, className)}
    />
  );
}
