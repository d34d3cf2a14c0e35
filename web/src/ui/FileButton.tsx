import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "./attempt";
import { Button } from "./Button";

interface Props {
  onFile: (file: File) => Promise<unknown>;
  children: ComponentChildren;
}

export function FileButton({ onFile, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null);

  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) await attempt(() => onFile(file));
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <>
      <Button icon="upload" onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input ref={chooser} type="file" hidden onChange={open} />
    </>
  );
}
