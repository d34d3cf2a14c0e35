## Controls that every screen uses

shell-back = Back
shell-close = Close
shell-cancel = Cancel
shell-save = Save
shell-done = Done
shell-retry = Try again
shell-home = To the first screen
shell-loading = Loading …
shell-less = { $label }: less
shell-more = { $label }: more
shell-send-link = Send link
shell-copy-link = Copy link
shell-copied = The link is copied.
shell-copy-by-hand = The link is selected. Press and hold it to copy it.

## Things that go wrong

shell-load-failed = This part could not be loaded. Check your connection.
shell-fault-title = Something went wrong
shell-fault = That did not work. Your game is safe: please load the page again.
shell-not-found-title = Nothing here
shell-not-found = There is no page at this address. Perhaps the link was cut short.
shell-error-unreachable = The server cannot be reached just now. Please try again in a moment.
shell-error-refused = The server refused that (error { $status }).
