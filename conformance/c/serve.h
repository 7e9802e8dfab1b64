/* The wire protocol (protocol.md). */
#ifndef SERVE_H
#define SERVE_H

/* Answers requests until stdin closes, and returns the exit code. */
int serve(void);

#endif
