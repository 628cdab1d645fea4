# What Dynamo traces as a graph of its own, or through much of torch. Each costs as much as a whole program.
higher-order:
  - "$a = torch.cond(<[x.sum() > 4||x.shape[0] > 2||$bool]>, lambda k: k * $number, lambda k: k.cos() + $tensor, (x,))"
  - "$a = torch.while_loop(lambda n, k: n < 3, lambda n, k: (n + 1, k * 2 + $number), (torch.tensor(0), x))"
  - "$a = torch._higher_order_ops.scan(lambda total, k: (total + k, total * $int), torch.zeros(()), x)"
  - "$a = torch._higher_order_ops.associative_scan(lambda j, k: j + k, x, 0, combine_mode='generic')"
  - "$a = torch._higher_order_ops.map(lambda k: k * $int, x)"
  - "$a = torch.utils.checkpoint.checkpoint(lambda k: k.sin() * $number, x, use_reentrant=False)"
  - "$a = torch.func.<[vmap||grad]>(lambda k: (k * $number).sum())(x)"
  - |
    $g = Box($tensor, $number)
    @torch.compiler.nested_compile_region
    def $f(k):
        return k * <[$g.a||$g.b||$g.a + $g.b]>
    def $h(k):
        global $g
        $g = Box(k, $number)
    ---
    $a = $f(x)
    <[$h($a)||$h($a)||$g.a = $a||$g.b = $number||pass]>
    $b = $f(x)
    <[$h($b)||pass]>
    $c = $f(x)
  - |
    @torch.compiler.<[nested_compile_region||allow_in_graph||assume_constant_result]>
    def $f(k, j):
        return k * j
    ---
    $a = x + $f(2, 3)
  - |
    @<[torch.compiler.nested_compile_region||torch._dynamo.nonstrict_trace]>
    def $f(k, j):
        return k * j[0], k + j[-1]
    ---
    $a = $f(x, $ints), $f(x + 1, $ints)
  - |
    class $K(torch.autograd.Function):
        @staticmethod
        def forward(ctx, k, j):
            ctx.j = j
            return k * j
        @staticmethod
        def backward(ctx, grad):
            return grad * ctx.j, None
    $w = torch.ones(1, requires_grad=True)
    ---
    $a = $K.apply(<[x||$w]>, $number)
  - |
    $w = torch.nn.Parameter(torch.ones(2))
    $w.grad = torch.ones(2)
    $o = torch.optim.<[SGD([$w], lr=0.5)||SGD([$w], lr=0.5, momentum=0.5)]>
    ---
    $o.step()
    $a = $w.detach() * 2
    ---
    $o.param_groups[0]['lr'] = 0.25
