import { Download, ExternalLink } from "lucide-preact";
import { ApiError, api, apiUrl, request } from "../api/client";
import { apiKey } from "../api/key";
import type { Api } from "../api/types";
import { save } from "../save";
import { t } from "./messages";

/** Any other address is a signed link to the bucket, which needs no key. */
const isOwn = (url: string) => url.startsWith("/");

/** The link to the file as it was uploaded: for a PDF, to this page of it. */
export function Original({ page, onError }: { page: Api["ManualPage"]; onError: (error: ApiError) => void }) {
  const isPdf = page.format === "pdf";
  const fragment = isPdf ? `#page=${page.page}` : "";
  const isPlainLink = isOwn(page.original_url) && !apiKey.value;

  async function open(event: Event) {
    event.preventDefault();
    // Opened before the wait, or the browser would take it for a pop-up.
    const tab = isPdf ? window.open() : null;
    try {
      // Asked for anew, since a signed link lapses.
      const path = `/api/v1/documents/${page.document_id}/pages/${page.page}`;
      const { original_url: url } = await api<Api["ManualPage"]>(path, { query: { version: page.version } });
      if (!isOwn(url)) return (tab ?? window).location.assign(url + fragment);
      const file = await (await request(url)).blob();
      if (!tab) return save(page.document, file);
      const address = URL.createObjectURL(file);
      tab.location.assign(address + fragment);
      setTimeout(() => URL.revokeObjectURL(address), 60_000);
    } catch (error) {
      tab?.close();
      onError(ApiError.from(error));
    }
  }

  return (
    <a
      class="button small"
      href={(isOwn(page.original_url) ? apiUrl(page.original_url) : page.original_url) + fragment}
      target={isPdf ? "_blank" : undefined}
      rel="noreferrer"
      onClick={isPlainLink ? undefined : open}
    >
      {isPdf ? <ExternalLink /> : <Download />}
      {isPdf ? t().openPdf : t().download}
    </a>
  );
}
