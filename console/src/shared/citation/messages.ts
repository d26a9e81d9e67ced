import { messages } from "../i18n";

export const t = messages(
  {
    page: (page: string | number) => `Page ${page}`,
    jump: "Go to page",
    ofPages: (pages: number) => `of ${pages} in the file`,
    previous: "Previous page",
    next: "Next page",
    loading: "Loading the page…",
    sample: "Sample manual",
    figure: "A figure of the manual",
    figureFailed: "This figure could not be loaded.",
    blank: "This page has no text.",
    quoteGone: "The quote is not on this page any more: the manual has changed since.",
    openPdf: "Open this page of the PDF",
    download: "Download the original",
  },
  {
    page: (page) => `第 ${page} 页`,
    jump: "跳转到页",
    ofPages: (pages) => `/ 文件共 ${pages} 页`,
    previous: "上一页",
    next: "下一页",
    loading: "正在加载页面…",
    sample: "示例手册",
    figure: "手册插图",
    figureFailed: "无法加载这张插图。",
    blank: "此页没有文字。",
    quoteGone: "手册已更新，此页不再包含这段引文。",
    openPdf: "在 PDF 中打开此页",
    download: "下载原文件",
  },
);
