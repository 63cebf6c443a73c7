export interface AppRequest {
  readonly method: string;
  /** With its query, encoded. */
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | undefined;
}

export type AppReply =
  /** The body is null if it was larger than the limit. The location is that of a redirect. */
  | { readonly status: number; readonly body: string | null; readonly location?: string }
  | { readonly unanswered: string; readonly timedOut?: boolean };

/** The running app. Nothing else here knows of HTTP. */
export interface App {
  /** Never rejects. */
  send(request: AppRequest): Promise<AppReply>;
  /** Why it can no longer be used, if it cannot. */
  diagnose(): Promise<string | undefined>;
  /** Starts it afresh, where that is possible. Says why, if that failed. */
  restart?(): Promise<string | undefined>;
}

export const MAX_BODY_BYTES = 1_000_000;
