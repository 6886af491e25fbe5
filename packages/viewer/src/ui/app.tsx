import { useEffect, useState } from 'preact/hooks';
import type { Ask } from '../data/ask';
import { readPlace } from '../data/place';
import { SessionList } from './session-list';
import { SessionPage } from './session-page';
import { TopBar } from './top-bar';
import { useAnswer } from './use-answer';

interface Props {
  ask: Ask;
  /** The session of an exported file, which has no list. */
  onlySession?: string;
}

export function App({ ask, onlySession }: Props) {
  const [place, setPlace] = useState(readPlace);
  useEffect(() => {
    const follow = (): void => setPlace(readPlace());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const session = onlySession ?? place.session;
  if (!session) return <SessionList ask={ask} />;
  return <Session key={session} ask={ask} session={session} place={place} hasList={!onlySession} />;
}

function Session({
  session,
  ...props
}: { session: string } & Omit<Parameters<typeof SessionPage>[0], 'overview'>) {
  const { answer, failure } = useAnswer(props.ask, 'overview', { session });
  if (answer) return <SessionPage {...props} overview={answer} />;
  return (
    <>
      <TopBar hasList={props.hasList} title={failure ? 'This session cannot be opened' : 'Opening…'} />
      <main class="empty">{failure && <p role="alert">{failure}</p>}</main>
    </>
  );
}
