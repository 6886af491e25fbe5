export function SourceLines({ code }: { code: string }) {
  return (
    <pre>
      {code.split('\n').map((text) => {
        const [, marker, number, source] = /^(.) *(\d+) \| ?(.*)$/s.exec(text) ?? [];
        return (
          <span key={number} class={marker === '>' ? 'source-line thrown' : 'source-line'}>
            <span class="number">{number}</span>
            {marker === '>' ? <mark>{source}</mark> : <span>{source}</span>}
          </span>
        );
      })}
    </pre>
  );
}
