import { Greeting } from './greeting';

export default function Today() {
  return (
    <>
      <h1>Today</h1>
      <Greeting />
    </>
  );
}
