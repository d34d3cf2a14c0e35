## The slate itself

slate-title = Slate
slate-heading-deal = Deal
slate-heading-trump = Trump
slate-heading-total = Total
slate-start = Carried over
slate-deal = Deal { $number }
slate-deals = deals
slate-wins = wins
slate-out = out
slate-target = Target { $target }
slate-left = { $left } left to make
slate-balance = plus or minus:
slate-blank = not entered yet
slate-waiting = waiting to be sent
slate-struck = struck:
slate-struck-out = struck out
slate-uncounted = after the end, not counted
slate-odd = odd figures
slate-no-change = no change
slate-history = The deals, the latest first
