import { useEffect } from "preact/hooks";
import { request } from "../api/client";
import type { Api } from "../api/types";
import { useLoad } from "../api/useLoad";
import { t } from "./messages";

/** API Gateway sends bytes only if the first type asked for is an image, and else their base64. */
const PICTURES = { Accept: "image/png,image/*" };

/** Fetched by hand, since an `<img>` cannot send the key. */
export function Figure({ figure }: { figure: Api["Figure"] }) {
  const { data: source, error } = useLoad(
    async (signal) => URL.createObjectURL(await (await request(figure.url, { signal, headers: PICTURES })).blob()),
    [figure.url],
  );
  useEffect(() => () => URL.revokeObjectURL(source ?? ""), [source]);
  return (
    <figure>
      {source && <img src={source} alt={figure.caption ? "" : t().figure} />}
      {error && <p class="muted">{t().figureFailed}</p>}
      {figure.caption && <figcaption class="muted">{figure.caption}</figcaption>}
    </figure>
  );
}
