import { Download, ExternalLink } from "lucide-preact";
import { ApiError, apiUrl, request } from "../api/client";
import { apiKey } from "../api/key";
import type { Api } from "../api/types";
import { t } from "./messages";

/** The link to the file as it was uploaded: for a PDF, to this page of it. */
export function Original({ page, onError }: { page: Api["ManualPage"]; onError: (error: ApiError) => void }) {
  const isPdf = page.format === "pdf";
  const fragment = isPdf ? `#page=${page.page}` : "";
  // Any other is a signed link to the bucket, which needs no key.
  const isOwn = page.original_url.startsWith("/");

  async function openWithKey(event: Event) {
    event.preventDefault();
    // Opened before the wait, or the browser would take it for a pop-up.
    const tab = isPdf ? window.open() : null;
    try {
      const url = URL.createObjectURL(await (await request(page.original_url)).blob());
      if (tab) tab.location.href = url + fragment;
      else Object.assign(document.createElement("a"), { href: url, download: page.document }).click();
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    } catch (error) {
      tab?.close();
      onError(ApiError.from(error));
    }
  }

  return (
    <a
      class="button small"
      href={(isOwn ? apiUrl(page.original_url) : page.original_url) + fragment}
      target={isPdf ? "_blank" : undefined}
      rel="noreferrer"
      onClick={isOwn && apiKey.value ? openWithKey : undefined}
    >
      {isPdf ? <ExternalLink /> : <Download />}
      {isPdf ? t().openPdf : t().download}
    </a>
  );
}
