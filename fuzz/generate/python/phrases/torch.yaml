# What Dynamo models of torch as Python objects: modules, modes, and tensors' attributes.
module:
  - $a = $@module1(x)
  - $a = $@module1(x)
  - $a = $module1.<[forward||__call__]>(x)
  - $a = $module1.training
  - |
    $module1.<[eval()||train()||train(False)]>
    $a = $module1(x)
  - $a = [<[name||(name, part)]> for name, part in $@module1.named_<[parameters||buffers||children||modules]>()]
  - $a = <[len(list($module1.modules()))||sum(part.sum() for part in $module1.parameters())||list($module1.state_dict())||list($module1.buffers())]>
  - |
    $module1.<[factor||shift||extra]> = <[$number||$tensor]>
    $a = $module1(x)
  - $a = <[hasattr||getattr]>($module1, '<[factor||shift||extra]>')
  - $a = Scale($number)(x)
  - |
    class $K(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.inner = $module
            self.bias = <[None||torch.nn.Parameter(torch.ones(1))]>
        def forward(self, x, $a=None):
            $body
            return self.inner(x) if self.bias is None else self.inner(x) + self.bias, $made
    ---
    $b = $instance(x<[||, $any]>)
    ---
    $instance.inner = $module
    vars($instance)['inner'] = $activation => del vars($instance)['inner']
    $instance.bias = torch.nn.Parameter(torch.full((1,), $float))
    $instance.bias = None
  - |
    $m = torch.nn.<[ModuleList([$module, $module])||Sequential($module, $module)]>
    ---
    $a = x
    for layer in <[$m||reversed($m)||$m[:1]||[$m[-1]] * len($m)||$m.children()]>:
        $a = layer($a)
    ---
    $m.append($module) => del $m[-1]
    $m[0] = $module
  - |
    $m = torch.nn.ModuleDict({'a': $module, 'b': $module})
    ---
    $a = <[[layer(x) for layer in $m.values()]||$m[$name](x)||$name in $m||list($m)||{k: layer(x) for k, layer in $m.items()}]>
    ---
    $m['c'] = $module => del $m['c']
    $m['a'] = $m.pop('a') => $m['b'] = $m.pop('b')
  - |
    $m = torch.nn.<[ParameterList([torch.ones(1), torch.full((1,), 2.0)])||ParameterDict({'a': torch.ones(1)})]>
    ---
    $a = [x * k for k in $m.parameters()], len($m)
  - |
    $m = torch.nn.<[Linear(1, 2)||BatchNorm1d(1)||LayerNorm(1)||PReLU()]>
    ---
    $a = $m(x.view(-1, 1))
    ---
    with torch.autocast('cpu'):
  - |
    $m = $module
    $h = $m.register_forward_<[hook(lambda module, args, out: out + 1)||pre_hook(lambda module, args: args[0] * 2)||hook(lambda module, args, kwargs, out: out + 1, with_kwargs=True)]>
    ---
    $a = $m(x)
    ---
    $h.remove() => pass
    with $m.register_forward_hook(lambda module, args, out: out * 10<[||, prepend=True]>):
  - |
    with $module1.register_forward_hook(lambda module, args, out: out * 2):
        $a = $module1(x)
  - "$a = torch.func.functional_call($@module1, {'shift': x}, (x,))"
mode:
  - |
    with torch.<[no_grad()||enable_grad()||set_grad_enabled($bool)||inference_mode()]>:
        $body
        $a = torch.is_grad_enabled(), x * 2
  - |
    with torch.autocast('cpu'<[||, dtype=torch.float16||, enabled=$bool]>):
        $body
        $a = x[None] @ x[:, None]
  - |
    $m = torch.autocast('cpu', <[dtype=torch.bfloat16||enabled=$bool]>)
    ---
    with $m:
        $a = x[None] @ x[:, None]
    ---
    $m.fast_dtype = torch.float16
    $m._enabled = not $m._enabled
    $m = torch.autocast('cpu', dtype=torch.float16)
  - |
    $m = torch.<[no_grad()||autocast('cpu')||inference_mode()||enable_grad()]>
    $body
    with $m:
        $a = torch.is_grad_enabled(), x[None] @ x[:, None]
  - |
    $a = torch.is_grad_enabled()
    torch.set_grad_enabled($bool)
    $body
    $b = torch.is_grad_enabled()
    torch.set_grad_enabled($a)
  - |
    ---
    $a = torch.<[is_grad_enabled()||is_autocast_enabled('cpu')||get_autocast_dtype('cpu')||get_default_dtype()||ones(2)||are_deterministic_algorithms_enabled()||tensor(1.5)]>, x[None] @ x[:, None]
    ---
    with torch.no_grad():
    with torch.autocast('cpu'<[||, dtype=torch.float16]>):
    torch.set_default_dtype(torch.float64) => torch.set_default_dtype(torch.float32)
    torch.use_deterministic_algorithms(True) => torch.use_deterministic_algorithms(False)
  - |
    with <[torch.profiler.record_function('part')||torch.autograd.graph.disable_saved_tensors_hooks('off')||torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH)||torch.fx.traceback.annotate({'k': 1})||torch.device('cpu')]>:
        $body
        $a = x + torch.ones(1)
  - |
    with <[torch._C.DisableTorchFunctionSubclass()||torch._C.DisableTorchFunction()||torch._dynamo.patch_dynamo_config(verbose=False)||torch._dynamo.error_on_graph_break(False)||torch.autograd._unsafe_preserve_version_counter(x)||torch.autograd.forward_ad.dual_level()]>:
        $body
        $a = x + 2
  - |
    with Swap():
        $a = torch.add(x, 3)
        $body
    $b = torch.add(x, 3)
  - |
    ---
    $a = torch.add(x, 3)
    ---
    with Swap():
tensor:
  - $a = $tensor.<[shape||dtype||ndim||requires_grad||is_leaf||device.type||layout||is_cuda||is_sparse||is_nested||is_quantized||itemsize||grad||T||data||real]>
  - $a = $tensor.<[dim||numel||size||stride||is_contiguous||is_floating_point||is_complex||element_size||storage_offset||type||nelement||get_device||ndimension]>()
  - $a = <[torch.is_tensor($any)||torch.numel(x)||torch.is_floating_point(x)||torch.result_type(x, $number)||torch.promote_types($dtype, $dtype)||torch.broadcast_shapes(x.shape, (2, 1))||torch.overrides.has_torch_function((x,))||torch.jit.annotate(list, $list)]>
  - $a = <[torch.finfo(x.dtype).eps||torch.iinfo(torch.int8).max||$dtype.is_floating_point||$dtype.itemsize||torch.device('cpu') == x.device||torch.nn.modules.utils._pair($int)||x.type(torch.DoubleTensor)||x.new($small).shape]>
  - $a = <[list(x)||[*x[:2]]||list(reversed(x))||len(x)||2.0 in x||sum(x)||max(x[0], x[-1])||abs(-x)||+x||round(x.shape[0] / 2)||divmod(x.shape[0], 2)||x.untyped_storage().size()]>
  - |
    $a = x * 2
    $a.tag = $item
    $b = $a.tag, hasattr(x, 'tag')
  - |
    $a = $tensor1.clone()
    $b = $a
    $a <[+=||*=]> $number
  - "$tensor1.<[add_||mul_]>($int)"
  - |
    $a = x.clone()
    $a[<[0||-1||:1||x > 1||[0, 1]]>] = $number
  - |
    $a = x.as_subclass(Tagged)
    $b = torch.sin($a), type($a + 1).__name__
  - |
    $w = torch.ones(1).as_subclass(Tagged)
    ---
    $a = <[torch.sin($w)||$w.sin()||$w + x||$w.shape||$w[0]||isinstance($w, Tagged)]>
  - |
    class $K:
        @classmethod
        def __torch_function__(cls, op, kinds, args=(), kwargs=None):
            return op.__name__, len(args)
    ---
    $a = torch.<[add(x, $instance)||cat([x, $instance])||sin($instance)]>
  - "$a = <[x.numpy()||(x.numpy() * 2).sum()||torch.from_numpy(x.numpy() + 1)||x.numpy().shape||x.numpy().astype('int64').tolist()||x.numpy().T[::-1].copy()||x.numpy().dtype.name]>"
  - "$a = torch.nn.Parameter(x * 2, requires_grad=$bool) + 1"
  - |
    torch._check(x.shape[0] > 0)
    <[torch._assert(x.shape[0] > 0, 'why')||logging.getLogger('case').debug('step')||torch._dynamo.mark_static(x, 0)]>
  - |
    $s = torch.Stream(device='cpu')
    with $s:
        $a = x + 1
