// Types that many of the pages' modules share.

/** What an element can hold. Null, undefined, false and "" stand for nothing. */
type Child = Node | string | number | false | null | undefined | Child[];

/** An element's attributes. A function is the listener for the event that its name gives. */
type Attributes = Record<
  string,
  // biome-ignore lint/suspicious/noExplicitAny: each kind of event has its own type.
  string | number | boolean | null | undefined | ((event: any) => unknown)
>;

type Tone = "good" | "wait" | "bad" | "plain";

/** A few words and how to colour them. */
interface Summary {
  tone: Tone;
  text: string;
}

type Stone = "X" | "O" | ".";

/** A board, top row first, in the marks X, O, . and ?. */
type Rows = string[];

interface Vector {
  x: number;
  y: number;
}
