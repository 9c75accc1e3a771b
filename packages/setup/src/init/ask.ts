import * as clack from '@clack/prompts';
import { messageOf, UserError } from '@reembed/core';

export interface Choice<T> {
  value: T;
  label: string;
  hint?: string;
}

/** Each question comes with a proposal, which stands when there is nobody to ask. */
export interface Ask {
  isInteractive: boolean;
  one<T>(message: string, choices: Choice<T>[], proposal: T): Promise<T>;
  some<T>(message: string, choices: Choice<T>[], proposal: T[]): Promise<T[]>;
  /** Asks again while `check` throws a `UserError`. */
  text(message: string, proposal: string, check?: (answer: string) => unknown): Promise<string>;
  secret(message: string): Promise<string>;
  approve(title: string, text: string): Promise<void>;
}

export const takeProposals: Ask = {
  isInteractive: false,
  one: async (_message, _choices, proposal) => proposal,
  some: async (_message, _choices, proposal) => proposal,
  async text(_message, proposal, check) {
    await check?.(proposal);
    return proposal;
  },
  secret: async () => '',
  approve: async () => {},
};

function answered<T>(answer: T | typeof clack.CANCEL_SYMBOL): T {
  if (clack.isCancel(answer) || answer === false) throw new UserError('Cancelled. Nothing was written.');
  return answer;
}

/** Names come from the database, and may hold what a terminal would act on. */
const plain = (text: string) => text.replace(/\p{Cc}/gu, ' ');
const optionsOf = (choices: Choice<unknown>[]) =>
  choices.map(({ label, hint }, value) => ({ value, label: plain(label), hint }));

export const askInTerminal: Ask = {
  isInteractive: true,
  async one<T>(message: string, choices: Choice<T>[], proposal: T) {
    const initialValue = choices.findIndex(({ value }) => value === proposal);
    const at = answered(await clack.select({ message: plain(message), options: optionsOf(choices), initialValue }));
    return (choices[at] as Choice<T>).value;
  },
  async some(message, choices, proposal) {
    const initialValues = choices.flatMap(({ value }, at) => (proposal.includes(value) ? at : []));
    const chosen = answered(
      await clack.multiselect({ message: plain(message), options: optionsOf(choices), initialValues }),
    );
    return choices.filter((_, at) => chosen.includes(at)).map(({ value }) => value);
  },
  async text(message, proposal, check) {
    const answer = answered(await clack.text({ message: plain(message), initialValue: proposal })).trim();
    try {
      await check?.(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      clack.log.error(messageOf(error));
      return this.text(message, answer, check);
    }
  },
  secret: async (message) => (answered(await clack.password({ message })) ?? '').trim(),
  async approve(title, text) {
    clack.log.message(text);
    answered(await clack.confirm({ message: title }));
    clack.outro();
  },
};
