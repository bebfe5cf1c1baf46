import type { ComponentChildren, JSX } from "preact";
import { currentStep } from "../location.ts";
import { useScroll } from "../use-scroll.ts";

interface Props {
  title: ComponentChildren;
  about: string;
  error: string | undefined;
  children: ComponentChildren;
}

/** The frame of a panel. */
export function Page({ title, about, error, children }: Props): JSX.Element {
  useScroll("main", currentStep());
  return (
    <section class="page">
      <h1>{title}</h1>
      <p class="about">{about}</p>
      <Failure error={error} />
      {children}
    </section>
  );
}

export function Failure({ error }: { error: string | undefined }): JSX.Element | null {
  return error ? (
    <p class="failure" role="alert">
      {error}
    </p>
  ) : null;
}

export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): JSX.Element | null {
  return left > 0 ? (
    <button type="button" class="more" onClick={onClick}>
      Show more ({left.toLocaleString("en")} left)
    </button>
  ) : null;
}
