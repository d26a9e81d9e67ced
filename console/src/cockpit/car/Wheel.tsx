const SPOKES = [0, 72, 144, 216, 288];

export function Wheel({ x }: { x: number }) {
  return (
    <g transform={`translate(${x} 190)`}>
      <circle r="60" fill="#10151b" />
      <circle r="53.5" fill="none" stroke="#232b34" stroke-width="5" />
      <circle r="46" fill="#0a0d11" />
      <circle r="31" fill="#2b343e" />

      <g class="pull-up-wheel">
        <g class="wheel">
          {SPOKES.map((angle) => (
            <g key={angle} transform={`rotate(${angle})`}>
              <path d="M-7-6-14-43 16-42 7-6Z" fill="#1a2129" />
              <path d="M-7-6-16-42.5-10-44-1.5-14Z" fill="#e4eaf0" />
              <path d="M7-6 17-42 11.5-43.5 1.5-14Z" fill="#aab6c2" />
            </g>
          ))}
          <circle r="11" fill="#c9d2db" />
          <circle r="6" fill="#1a2129" />
        </g>
      </g>
      <circle r="45" fill="none" stroke="#b9c4cf" stroke-width="2" />
    </g>
  );
}
