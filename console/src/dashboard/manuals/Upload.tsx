import { FileUp } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../shared/api/types";
import { Card } from "../parts/layout";
import { Jobs } from "./Jobs";
import { t } from "./messages";
import { upload } from "./uploads";

export function Upload({ manuals, onDone }: { manuals: Api["Document"][]; onDone: () => void }) {
  const model = useRef<HTMLInputElement>(null);
  const groups = useRef<HTMLInputElement>(null);
  const take = (files: File[]) =>
    upload(files, { model: model.current?.value ?? "", groups: groups.current?.value ?? "" });
  return (
    <Card title={t().add}>
      <div class="upload">
        <div class="controls">
          <label class="wide">
            {t().model}
            <input ref={model} class="field" maxLength={255} placeholder={t().optional} />
          </label>
          <label class="wide">
            {t().groups}
            <input ref={groups} class="field" placeholder={t().optional} title={t().groupsHint} />
          </label>
        </div>
        <FilePicker label={t().drop} hint={t().formats} multiple onFiles={take} />
      </div>
      <Jobs manuals={manuals} onChange={onDone} />
    </Card>
  );
}

/** Whatever the chosen file is called, it is sent under the manual's name and car model. */
export function NextVersion({ manual, onDone }: { manual: Api["Document"]; onDone: () => void }) {
  const take = ([file]: File[]) =>
    file && upload([new File([file], manual.name)], { model: manual.model ?? "", groups: "" });
  return (
    <Card>
      <FilePicker
        label={t().nextVersion}
        hint={t().nextVersionHint}
        accept={/\.\w+$/.exec(manual.name)?.[0]}
        onFiles={take}
      />
      <Jobs manuals={[manual]} manual={manual} onChange={onDone} />
    </Card>
  );
}

interface PickerProps {
  label: string;
  hint: string;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

function FilePicker({ label, hint, onFiles, ...input }: PickerProps) {
  const [isOver, setOver] = useState(false);

  // Anywhere in the window, since a near miss would have the browser leave for the file.
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const ended = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, ended);
    return () => ended.abort();
  }, []);

  return (
    <label class={`drop ${isOver ? "over" : ""}`}>
      <FileUp />
      <strong>{label}</strong>
      <span class="muted">{hint}</span>
      <input
        {...input}
        class="visually-hidden"
        type="file"
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          // So that the same file can be chosen again.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
