import { messageOf } from '@peek/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon';

const COPIED_MS = 2_000;
const FAILURE_MS = 10_000;

interface Props {
  label: string;
  icon?: IconName;
  primary?: boolean;
  text(): string | Promise<string>;
}

export function CopyButton({ label, icon = 'copy', primary, text }: Props) {
  const [outcome, setOutcome] = useState<{ failure?: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), outcome?.failure ? FAILURE_MS : COPIED_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async (): Promise<void> => {
    try {
      const copied = await text();
      await navigator.clipboard.writeText(copied);
      setOutcome({});
    } catch (error) {
      setOutcome({ failure: `Not copied. ${messageOf(error)}` });
    }
  };
  return (
    <span class="copy">
      <button type="button" class={primary ? 'button primary' : 'button'} onClick={copy}>
        <Icon name={outcome && !outcome.failure ? 'done' : icon} />
        {label}
      </button>
      <span role="status">{outcome && <span class="tip">{outcome.failure ?? 'Copied'}</span>}</span>
    </span>
  );
}
