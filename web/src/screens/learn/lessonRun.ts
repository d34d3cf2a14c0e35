/** One run through a lesson: sends the answers, and feeds the table with what comes back. */
import { batch, computed, signal } from "@preact/signals";
import { ApiError, api } from "../../platform/client/http";
import type { CourseLesson, LessonPage, Mistake } from "../../platform/client/wire";
import { Feed } from "../../table";
import { attempt } from "../../ui";
import { answersIn, keepAnswers } from "./progress";

/** The pause before each move that the learner only watches. */
const BEAT_MS = 900;

interface Showing {
  /** Whether the moves that lead to the page are played out. */
  play: boolean;
  praised?: boolean;
}

export class LessonRun {
  readonly feed = new Feed();
  readonly page = signal<LessonPage | null>(null);
  /** Those made on this page, the latest last. */
  readonly mistakes = signal<{ answer: string; mistake: Mistake }[]>([]);
  /** This page follows a question or a move that the learner got right. */
  readonly praised = signal(false);
  private readonly playing = signal(false);
  /** The table has come to rest, so the teacher may speak. */
  readonly idle = computed(() => !this.playing.value && this.feed.idle.value);
  private answers: string[] = [];
  private busy = false;

  constructor(private readonly lesson: CourseLesson) {}

  /** Goes on where this device left off, or from the start if the lesson has changed since. */
  async open(): Promise<void> {
    const kept = answersIn(this.lesson);
    const reply = await this.ask(kept).catch((error) => {
      if (error instanceof ApiError && error.status === 422) return null;
      throw error;
    });
    if (reply?.kind === "page") await this.show(reply, kept, { play: kept.length === 0 });
    else await this.turnTo([]);
  }

  answer(answer: string): Promise<void> {
    return this.exclusively(async () => {
      const answers = [...this.answers, answer];
      const reply = await this.ask(answers);
      if (reply.kind === "page")
        await this.show(reply, answers, { play: true, praised: this.page.value?.task !== "read" });
      else this.mistakes.value = [...this.mistakes.value, { answer, mistake: reply }];
    });
  }

  stepBack(): Promise<void> {
    return this.exclusively(() => this.turnTo(this.answers.slice(0, -1)));
  }

  private async turnTo(answers: string[]): Promise<void> {
    const reply = await this.ask(answers);
    if (reply.kind === "page") await this.show(reply, answers, { play: false });
  }

  /** A second tap while the first is under way would answer a page that the learner has not seen. */
  private async exclusively(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await attempt(work);
    this.busy = false;
  }

  private ask(answers: string[]): Promise<LessonPage | Mistake> {
    return api("POST", `lessons/${this.lesson.game}/${this.lesson.name}`, { body: { answers } });
  }

  private async show(page: LessonPage, answers: string[], { play, praised = false }: Showing): Promise<void> {
    this.answers = answers;
    keepAnswers(this.lesson, answers);
    batch(() => {
      this.page.value = page;
      this.mistakes.value = [];
      this.praised.value = praised;
      this.playing.value = true;
    });
    const beats = play ? page.beats : page.beats.slice(-1);
    for (const [place, { view, events, offer }] of beats.entries()) {
      if (place > 0) await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      // The teacher tells a deal's result, so its sheet opens only for the end of a match.
      const told = events.filter(({ kind }) => kind !== "scored" || view.winners.length > 0);
      if (play && told.length > 0) this.feed.push(view, told, offer);
      else this.feed.reset(view, offer);
    }
    batch(() => {
      this.feed.push(page.view, [], beats.at(-1)?.offer);
      this.playing.value = false;
    });
  }
}
