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
- name: subgraph_of_views
  needs: kernels
  text: |
    x = given($m + 1, $n + 1, tracked=False)
    s = <[x||(x * 2)]><[[1]||[1:]||.t()||[:, 1]||.view(-1)[2:]]>
    a = <[torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t * 3, (s,))||torch.while_loop(lambda i, t: i < 2, lambda i, t: (i + 1, t * 2 + s), (torch.tensor(0), s * 1))[1]]>
- name: cond_both_ways
  weight: 2
  text: |
    x = given($m, $n)
    y = given($m, $n)
    z = <[given($n)||y.sum(0)]>
    flag = argument(torch.tensor(<[True||[True]]>))
    a = torch.cond(flag, lambda s, t: <[out:: <[s * 2 - t||torch.cond(s.sum() > 0, lambda u: u + z, lambda u: u * 3, (t,))||s.flip(0) + z]>||(s * z, t - s)||{"p": s - z, "q": t * 2}||(s - t).t() * 2||s.new_ones(2) * t.size(0)]>, lambda s, t: <[out:: s.cos() + y * x||(t + x, s * y)||{"p": t * x, "q": s + 1}||t.t().sin()||s[0, :2] * 3]>, (x, <[y||y||y * 2||x + y]>))
    b = a<[out:: ||[1]||["q"]||||]> + 1
    return a, b
    def drive():
        first = run(...)
        flag = flag * False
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
- name: loop_until_done
  weight: 1.5
  text: |
    x = given($m, $n, values="positive", tracked=False)
    y = given($n, tracked=False)
    z = given($n, tracked=False)
    limit = argument(torch.tensor(<[0||2||3]>))
    def going(i, s):
        return <[i < limit||(i < 3) & (s.sum() < 40)||i + y.size(0) < $n + limit]>
    def body(i, s):
        return i + 1, <[s * 2 + y - z * i||s.flip(0) * z + y||torch.cond(i > 0, lambda u: u + y, lambda u: u * z, (s,))||s + x.index_select(0, (i % $m)[None])||torch.while_loop(lambda j, u: j < i, lambda j, u: (j + 1, u + y), (torch.tensor(0), s * 2))[1]]>
    steps, a = torch.while_loop(going, body, (torch.tensor(0), <[x||x + 1||x.clone()]>))
    b = <[a - x||a.add_(1)]>
    return b, steps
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
- name: scan_of_several
  weight: 2
  text: |
    x = given($m, $n)
    y = given($m, $n)
    z = given(1)
    @@scalars
    def step(carry, rows):
        p, q = carry
        s, t = rows
        return <[(p + s, q * t)||(q * z + s, p - t)]>, <[(p * s, q - t)||(s + q, t.sum(), p * z)||[t - p]]>
    a, b = torch._higher_order_ops.scan(step, (given(<[dim:: $n||$m]>), given(<[dim:: $n||$m]>)), (x, <[y||y * 2]>), dim=<[dim:: 0||1]><[||, reverse=True]>)
- name: associative_scan_or_map
  weight: 1.5
  text: |
    x = given($m, $n)
    y = given($n)
    @@scalars
    a = <[torch._higher_order_ops.associative_scan(<[lambda s, t: s <[+||*]> t, x||lambda s, t: (s[0] * t[0], s[1] * t[0] + t[1]), (x, x * y)]>, <[0||1||-1]>, <[||reverse=True, ]>combine_mode="generic")||torch._higher_order_ops.map(<[lambda row, t: @@smooth(row) * t, x, y||lambda rows, s, t: (rows[0] * s - t, rows[1].sum() + s), (x, x + 1), y, y * 2]>)]>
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
- name: quantizing_region
  weight: 0.4
  needs: kernels
  text: |
    MODE = "inference"
    x = given($m, $n)
    y = given($n)
    a = torch._higher_order_ops.InvokeQuant()(lambda s, t: <[s * t + 1||(s - t).relu() * t]>, x, y, scheme="nf4")
    b = <[a @ x.t()||a + x]>
- name: checkpointed_region
  weight: 0.5
  text: |
    MODE = "training"
    x = given($m, $n)
    w = given($n, $n)
    a = torch.utils.checkpoint.checkpoint(lambda s: <[@@smooth(s @ w)||F.dropout(s, 0.5) * s||s.softmax(0) @ w]>, x * 2, use_reentrant=False)
    b = a * x
