import type { MapData } from "../api/types";
import { Shapes } from "./shapes";

export function Legend({ map }: { map: MapData }) {
  return (
    <ul class="legend">
      {map.legend.map(({ sample, meaning }) => (
        <li>
          <svg viewBox="-19 -15 38 30" aria-hidden="true">
            <Shapes shapes={sample} />
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
