// The GM's pictures. Each is fetched with the link's token, so it is shown from a blob.

import { useEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../ui/hooks";

export interface Pictures {
  /** Undefined until it has come. */
  get: (key: string) => HTMLImageElement | undefined;
  /** Grows as they come. */
  version: number;
}

/** They are fetched anew when `subject` changes. */
export function usePictures(
  fetchOne: (key: string) => Promise<Response>,
  subject: unknown,
): Pictures {
  const redraw = useRedraw();
  const store = useMemo(
    () => ({ images: new Map<string, HTMLImageElement | undefined>(), come: 0 }),
    [subject],
  );
  useEffect(
    () => () => store.images.forEach((image) => image && URL.revokeObjectURL(image.src)),
    [store],
  );

  async function load(key: string) {
    const image = new Image();
    image.src = URL.createObjectURL(await (await fetchOne(key)).blob());
    await image.decode();
    store.images.set(key, image);
    store.come += 1;
    redraw();
  }

  function get(key: string) {
    if (!store.images.has(key)) {
      store.images.set(key, undefined);
      load(key).catch(() => {}); // the map is whole without it
    }
    return store.images.get(key);
  }

  return useMemo(() => ({ get, version: store.come }), [store, store.come]);
}
