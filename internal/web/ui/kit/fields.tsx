import type { ComponentChildren, InputHTMLAttributes, Ref, TextareaHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { classes } from "./classes";

interface FieldProps<T> {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  /** A line of help under the control. */
  help?: string;
  value: T;
  onChange(value: NoInfer<T>): void;
  disabled?: boolean;
}

/** The attributes of the element that a field passes on to it. */
type Passed<Attributes> = Omit<Attributes, keyof FieldProps<string> | "onInput" | "ref">;

export interface Option<T> {
  value: T;
  label: string;
}

/** A form that Enter or a `submit` button sends, without leaving the page. */
export function Form(props: { onSubmit(): void; class?: string; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}

interface LabelledProps extends Pick<FieldProps<unknown>, "label" | "hideLabel" | "help"> {
  children(ties: { id: string; "aria-describedby"?: string }): ComponentChildren;
}

function Labelled({ label, hideLabel, help, children }: LabelledProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={classes("field-label", hideLabel && "visually-hidden")}>
        {label}
      </label>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

type TextFieldProps = FieldProps<string> & Passed<InputHTMLAttributes> & { inputRef?: Ref<HTMLInputElement> };

export function TextField({ label, hideLabel, help, onChange, inputRef, ...rest }: TextFieldProps) {
  return (
    <Labelled {...{ label, hideLabel, help }}>
      {(ties) => (
        <input
          autocomplete="off"
          {...rest}
          {...ties}
          ref={inputRef}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

type TextAreaProps = FieldProps<string> & Passed<TextareaHTMLAttributes> & { inputRef?: Ref<HTMLTextAreaElement> };

export function TextArea({ label, hideLabel, help, onChange, inputRef, ...rest }: TextAreaProps) {
  return (
    <Labelled {...{ label, hideLabel, help }}>
      {(ties) => (
        <textarea
          rows={5}
          spellcheck={false}
          {...rest}
          {...ties}
          ref={inputRef}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** A whole number from `min` to `max`. What is half typed stays in the field, and is not reported. */
export function NumberField({ value, onChange, ...rest }: FieldProps<number> & { min: number; max: number }) {
  const [typed, setTyped] = useState<string>();
  function change(text: string) {
    setTyped(text);
    const number = Number(text);
    if (text !== "" && Number.isInteger(number)) onChange(Math.min(rest.max, Math.max(rest.min, number)));
  }
  return (
    <TextField
      {...rest}
      type="number"
      value={typed ?? String(value)}
      onChange={change}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function Slider({ value, onChange, ...rest }: FieldProps<number> & { min: number; max: number; step?: number }) {
  return <TextField {...rest} type="range" value={String(value)} onChange={(text) => onChange(Number(text))} />;
}

export function Select<T extends string | number>(props: FieldProps<T> & { options: readonly Option<T>[] }) {
  function choose(index: number) {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  }
  return (
    <Labelled {...props}>
      {(ties) => (
        <select
          {...ties}
          value={props.value}
          disabled={props.disabled}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {props.options.map((option) => (
            <option value={option.value}>{option.label}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** One of a few options, all in view. */
export function Choice<T extends string | number>(props: FieldProps<T> & { options: readonly Option<T>[] }) {
  const name = useId();
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={classes("field-label", props.hideLabel && "visually-hidden")}>{props.label}</legend>
      <div class="choice">
        {props.options.map((option) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {props.help && <small>{props.help}</small>}
    </fieldset>
  );
}

/** An option that is on or off: a switch, or with `tick` a box to tick. */
export function Toggle({ label, help, value, onChange, disabled, tick }: FieldProps<boolean> & { tick?: boolean }) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role={tick ? undefined : "switch"}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}
