import { apiKey, isKeyDialogOpen, isKeyRemembered, setKey } from "./api/key";
import { Dialog } from "./Dialog";
import { t } from "./messages";

function close() {
  isKeyDialogOpen.value = false;
}

function save(event: SubmitEvent) {
  event.preventDefault();
  const form = new FormData(event.target as HTMLFormElement);
  setKey(String(form.get("key")).trim(), form.has("remember"));
  close();
}

function forget() {
  setKey("", false);
  close();
}

export function KeyDialog() {
  if (!isKeyDialogOpen.value) return null;
  const words = t().key;
  return (
    <Dialog title={words.title} onClose={close}>
      <form class="stack" onSubmit={save}>
        <p class="muted">{words.help}</p>
        <code class="command">glovebox keys create --scopes chat,ingest,admin</code>
        <input
          class="field"
          type="password"
          name="key"
          aria-label={words.title}
          autocomplete="off"
          autofocus
          required
          pattern="\s*[!-~]+\s*"
          title={words.shape}
        />
        <label class="row">
          <input type="checkbox" name="remember" defaultChecked={isKeyRemembered.value} />
          {words.remember}
        </label>
        <div class="row">
          <button type="submit" class="button primary">
            {words.save}
          </button>
          {apiKey.value && (
            <button type="button" class="button" onClick={forget}>
              {words.forget}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
