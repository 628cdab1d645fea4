# Control flow that is compiled: each branch or body is a graph of its own.
- name: cond
  weight: 3
  text: |
    x = given($m, $n)
    y = given($m, $n)
    z = <[given($n)||y * 2]>
    def one(s, t):
        return <[out:: s * t + z||s.sin(), t * z||(s @ t.t()).sum(1)||s.t() * 2]>
    def other(s, t):
        return <[out:: @@smooth(s) - t||t - 1, s + t||s.sum(1) * 0.5||(t - z).t()]>
    a = torch.cond(<[x.sum() > 0||x.sum() < 0||argument(torch.tensor(<[True||False]>))||x.size(0) > 3||argument(<[True||False]>)]>, one, other, (x, <[y||y||y.cos()]>))
    <[||||b = a[0] * x[0, 0]]>
- name: cond_both_ways
  text: |
    x = given($m, $n)
    flag = argument(torch.tensor(True))
    a = torch.cond(flag, lambda s: <[s * 2||torch.cond(s.sum() > 0, lambda t: t + 1, lambda t: t * 3, (s,))||s.flip(0) + 1]>, lambda s: s.cos() + 0.5, (x,))
    def drive():
        first = run(...)
        flag = ~flag
        return first, run(...)
- name: while_loop
  weight: 3
  text: |
    x = given($m, $n)
    y = given($m, $n)
    def going(i, s, t):
        return i < <[0||1||2||3||3||s.size(0)]>
    def body(i, s, t):
        return i + 1, <[s * 0.5 + t, t.clone()||t + 1, s * 0.5||s + <[x||y]>, t - i||t.clone(), s.clone()||@@smooth(s), t * s]>
    steps, a, b = torch.while_loop(going, body, (<[torch.tensor(0)||torch.tensor(0)||torch.zeros((), dtype=torch.int64)||argument(torch.tensor(1))||0]>, <[x||x * 2]>, <[y||y + 1||torch.zeros_like(x)]>))
    return a, b, steps
- name: scan
  weight: 2
  text: |
    x = given($m, $n, $k)
    z = given(1)
    @@scalars
    dim = <[dim:: 0||0||1]>
    def step(carry, row):
        return <[carry + row, carry * 2||carry * 0.5 + row * z, row.sin()||(carry * row).tanh(), carry.sum()]>
    a, b = torch._higher_order_ops.scan(step, given(<[dim:: $n||$n||$m]>, $k), x, dim=dim<[||||, reverse=True]>)
- name: associative_scan_or_map
  text: |
    x = given($m, $n)
    y = given($n)
    @@scalars
    a = <[torch._higher_order_ops.associative_scan(lambda s, t: s <[+||*]> t, x, <[0||1]>, <[||reverse=True, ]>combine_mode="generic")||torch._higher_order_ops.map(lambda row, t: @@smooth(row) * t, x, y)]>
- name: repeated_region
  weight: 0.7
  text: |
    @torch.compiler.nested_compile_region
    def region(s, t):
        return <[s.sin() * t||(s + t).softmax(-1)||s @ t.t() @ t]>
    x = given($m, $n)
    y = given($m, $n)
    a = region(x, y)
    b = region(<[a, y||y, a||a[:1], y||a.detach(), x]>)
- name: checkpointed_region
  weight: 0.5
  text: |
    MODE = "training"
    x = given($m, $n)
    w = given($n, $n)
    a = torch.utils.checkpoint.checkpoint(lambda s: <[@@smooth(s @ w)||F.dropout(s, 0.5) * s||s.softmax(0) @ w]>, x * 2, use_reentrant=False)
    b = a * x
