# What the pre-grad, joint-graph, post-grad and reinplacing passes look for, where their registry does not say enough.
- name: attention_by_hand
  weight: 3
  needs: passes
  text: |
    q = given(<[batch:: $b, $h||1, $h||$b]>, $m, $d)
    k = given(<[batch:: $b, $h||1, $h||$b]>, $n, $d)
    v = given(<[batch:: $b, $h||1, $h||$b]>, $n, $d)
    keys = k.transpose(-2, -1)
    scores = <[torch.matmul(q, keys)||q @ keys]>
    scaled = <[scores / @@temperature||scores.div(@@temperature)||scores * @@temperature]>
    masked = <[scaled||scaled||scaled + given($m, $n)||scaled + given(1, $n)||scaled.masked_fill(given($m, $n, dtype="bool"), -64.0)]>
    weights = masked.softmax(dim=<(-1~~-2~~1)>)
    a = weights.matmul(v)
- name: scaled_softmax
  weight: 2
  needs: passes
  text: |
    x = given($m, $n, $k)
    scale = <(<[0.5||-2.0||given($m, 1, 1)||given($m, $n, 1)||given($n, 1)||given()]>~~given($k)~~given($n, $k)~~given($m, 1, $k))>
    a = <[x * scale||scale * x||x / scale]>
    b = <[a.softmax(-1)||a.log_softmax(-1)||a.softmax(-1, dtype=torch.float64)||a.float().softmax(2)||a - a.amax(-1, keepdim=True)]>
- name: product_plus_bias
  weight: 2
  text: |
    x = given($m, $k)
    w = given($k, $n)
    c = <(given(<[$n||$m, $n||$m, 1]>)~~given(2, $m, $n)~~given($n, dtype="float64")~~1.5)>
    a = <[torch.mm(x, w) + c||c + x @ w||torch.addmm(c, x, w)||torch.addmm(c, x, w, beta=0.5, alpha=2.0)||x @ w + given($m, $j) @ given($j, $n)]>
    <[||b = @@smooth(a)]>
- name: decomposed_product
  weight: 0.8
  needs: passes
  text: |
    SETTINGS = {"inductor.post_grad_fusion_options": {"decompose_mm_pass": {}}}
    x = given(<[1||1||1||$m]>, $K)
    w = given($K, $N)
    a = <[x @ w||torch.addmm(given($N), x, w)||torch.addmm(given($N), x, w, beta=<[0.5||0||1]>, alpha=<[2.0||1]>)||torch.bmm(x[None], w[None])||torch.bmm(given(1, $m, $K), w[None])]>
- name: thin_product
  weight: 0.7
  text: |
    a = <[torch.mm(given(<[1||$m]>, <[k:: 1||$k]>), given(<[k:: 1||$k]>, <[1||$n]>))||torch.bmm(given($b, <[1||$m]>, <[k:: 1||$k]>), given($b, <[k:: 1||$k]>, <[1||$n]>))||torch.addmm(given(1), given(1, $k), given($k, <[1||$n]>), beta=<[0||0.5]>, alpha=2.0)]>
- name: padded_product
  weight: 0.2
  needs: passes
  text: |
    SETTINGS = {"inductor.force_shape_pad": True, "inductor.post_grad_fusion_options": {"pad_aten_mm_pass": {"k_threshold_to_pad": 1}}}
    a = <[given($m, $k) @ given($k, $n)||torch.bmm(given(2, $m, $k), given(2, $k, $n))||torch.addmm(given($n), given($m, $k), given($k, $n))]>
- name: back_to_back_products
  weight: 0.1
  text: |
    SETTINGS = {"inductor.b2b_gemm_pass": True}
    a = given($m, $k) @ given($k, $n)
    b = <[a||torch.relu(a)]> @ given($n, $j)
- name: cumsum_of_constant
  weight: 1.5
  needs: passes
  text: |
    x = given($m, $n)
    a = <[torch.full(($m, $n), <[2||0.5||True||-3]><[||||, dtype=torch.int32||, dtype=torch.float64]>)||torch.ones($m, $n<[||, dtype=torch.bool||, dtype=torch.int64]>)||torch.full_like(x, 1.5)]>
    b = a.cumsum(<[0||1||-1]><(~~, dtype=torch.float64~~, dtype=torch.int32)>)
    c = x + b
    return b, c
- name: scatter_on_constant
  weight: 1.5
  needs: passes
  text: |
    a = <[torch.full(($m, $n), <[0.5||0||2.0]>, dtype=torch.$dtype)||torch.zeros($m, $n)]>
    b = <[a.scatter(<[1||-1]>, index(<($m, 1~~1, 1~~$m, 2~~$m - 1, 1)>, below=$n), 1.5)||a.scatter(0, index(<(1, $n~~1, 1~~2, $n)>, below=$m), -1.0)]>
    c = b * given($m, $n)
- name: partial_and_full_reduction
  weight: 1.2
  needs: passes
  text: |
    x = given($m, $n, $k)
    a = x.<[op:: amax||amin]>(<[0||1||-1||[0, 2]]><[||, keepdim=True]>)
    b = <(x~~x[1:]~~x.abs())>.<(<[op:: <[max||amax]>||<[min||amin]>]>~~min~~max)>()
- name: views_that_cancel
  weight: 2
  needs: passes
  text: |
    x = given($m, $n, $k) * 2
    <[a = x.permute(<[p:: 1, 0, 2||2, 0, 1||1, 2, 0||0, 2, 1]>)
    b = a.permute(<(<[p:: 1, 0, 2||1, 2, 0||2, 0, 1||0, 2, 1]>~~2, 0, 1~~1, 2, 0~~2, 1, 0~~1, 0, 2)>)||a = x.view(<[-1||$m * $n, $k||$m, -1]>)
    b = a.view(<($m, $n, $k~~$n, $m, $k~~$k, $n, -1~~$m, $k, $n)>)||b = x.view(<($m, <[$n||-1]>, $k~~$k, -1, $m~~-1, $m, $k~~1, $m, $n, $k)>)]>
    c = <[b + 1||b.sum(0)||b.cumsum(-1)]>
- name: casts_that_cancel
  weight: 1.5
  needs: passes
  text: |
    x = given($m, $N) / 3
    a = x.to(torch.<[float64||float16||bfloat16||float32||int32||bool||int8]>)
    b = a.to(torch.<[float32||float32||float64||bfloat16||float16]>)
    <[||c = b * 3||c = b.view(torch.<[int32||int16]>).view(b.dtype) + 1]>
- name: operations_that_do_nothing
  weight: 4
  needs: passes
  text: |
    x = given($m, $n)
    a = <[x||x + 1||x.t()]>
    b = <[a[<(0:~~1:~~0:-1)>]||a[:, 0:<(99~~2~~-1)>:<(1~~2)>]||a.repeat(<(1, 1~~1, 2~~2, 1~~1, 1, 1)>)||F.pad(a, [<(0, 0~~1, -1~~-1, 1~~0, 0, 1, -1)>])||a ** <(1~~1.0~~-1~~2~~0)>||torch.cat([a<(~~, a[:0]~~, a)>])||<(a.int()~~a)>.<[ceil||floor||round||trunc]>()||torch.slice_scatter(a * 3, <(a, 0, 0, 99~~a[1:], 0, 1~~a[::2], 0, 0, 99, 2~~a[:-1], 0, 0, -1)>)||(a * 3).copy_(<(a~~a[0]~~a.int()~~a[:, :1])>)||a.clone(<(~~memory_format=torch.contiguous_format)>)||a.to(<(a.dtype, copy=True~~torch.int32)>)||a.float().view(<(torch.float32~~torch.int32)>)||a.reshape(<(a.shape~~a.shape[::-1])>)]>
    <[c = b * 2||c = b.sum(0)||c = b.add_(1)||c = b + a||return a, b]>
- name: neutral_operand
  weight: 3
  needs: passes
  text: |
    x = given($m, $n)
    k = <[torch.<[by:: zeros||ones]>(<($m, $n~~$n~~2, $m, $n)>, dtype=<(x.dtype~~torch.float64~~torch.int64)>)||torch.<[by:: zeros||ones]>_like(x)||torch.full((), <(<[by:: 0.0||1.0]>~~<[by:: 1.0||0.0]>~~-1.0)>)]>
    a = <[by:: <[x + k||k + x||x - k||k - x||torch.add(k, x, alpha=2)||x * k]>||<[x * k||k * x||x / k||k / x||torch.div(x, k, rounding_mode="floor")||x + k]>]>
    <[||b = a * 3||b = a * 3]>
- name: uniform_constants
  weight: 3
  needs: passes
  text: |
    x = given($m, $n)
    u = <[torch.ones($m, $n)||torch.zeros_like(x)||torch.full(($m, $n), <[2.5||-3||True]>)||torch.full_like(x, 0.5)||torch.full((1, $n), 2.0).expand($m, $n)||x.int() * <(0~~1)>||torch.tensor([1.5]).expand($m, $n)]>
    k = <[u * 2 - 1||u.t().exp().t()||u.to(torch.<[int32||bool||float16||uint8]>)||u.float().view(torch.int32)||F.pad(u[:, 1:], [1, 0], value=3)||torch.cat([u[1:], <[u[:1] * 3||x[:1]]>])||u.<[triu()||cumsum(0)||flip(0)||sum(0)||softmax(-1, torch.float32)]>||u.<[index_fill(0, index(1, below=$m), 4)||index_select(0, index($m, below=$m))||masked_fill(x > 0, 4)]>||torch.<[slice_scatter(u, u[:1] * 3, 0, 0, 1)||where(x > 0, u, 4)||lerp(u * 1.0, x, 0.5)]>||u + torch.arange($n)]>
    a = <[x + k||x * k||k - x]>
    <[||||return a, k||return a, k, u]>
- name: literal_constants
  weight: 0.6
  needs: passes
  text: |
    x = given($m, 3)
    k = <[torch.tensor([0.5, 2.0, -1.0])||torch.tensor([2.0, 2.0, 2.0])||torch.tensor(1.5)||torch.tensor([[0.5, 1.0, 2.0]] * 3)[1]||torch.arange(3) * 0.5]>
    a = <[x * k||x + k||(x + k.flip(-1)).sum(0)||x[:, torch.tensor([2, 0, 1])] - k]>
- name: cat_then_slice
  weight: 1.2
  needs: kernels
  text: |
    a = torch.cat([given($m, $n), given($m, $k)], 1)
    b = a[:, 0:<[1||$n||$n + 1||-1||99]>]
    c = torch.cat([a, b], 1)
- name: pointwise_after_cat
  weight: 1.5
  needs: passes
  text: |
    a = torch.cat([given($m, $n), given($m, $n)<[||, given($m, $n).sin()]>]<[||, 1||, dim=1||, dim=-1||, axis=1]>)
    b = <[a||a||a.view(-1)||a.view(2, -1)||a.view(-1).view(-1, $m)]>
    c = <[torch.relu(b)||b.tanh()||b.relu()||torch.tanh(b)||F.relu(b, inplace=True)||b.<[softmax||cumsum||flip]>(-1)]>
- name: numpy_names
  weight: 0.7
  needs: passes
  text: |
    x = given($m, $n, $k)
    a = <[torch.<[sum||mean||amax||prod]>(<[||x=||a=]>x, axis=<[1||-1]><[||, keepdims=True]>)||torch.<[stack||cat]>([x, x * 2], axis=<[1||-1]>)||torch.<[sub||div||add]>(<[x1=||]>x, x2=given($k, values="positive"))||torch.<[cumsum||softmax]>(x, axis=2)]>
- name: convolution_then_norm
  weight: 1.5
  needs: passes
  text: |
    SETTINGS = {"inductor.efficient_conv_bn_eval_fx_passes": True}
    x = given(2, $c, 5, 5)
    a = <[@@convolution||F.conv2d(x, given($o, $c, 2, 2), bias=given($o)<[||, stride=2||, padding=1]>)||F.conv_transpose2d(x, given($c, $o, 2, 2), @@bias)||F.conv1d(x[:, :, 0], given($o, $c, 2), @@bias)||F.linear(x[:, :, 0, 0], given($o, $c), @@bias)]>
    mean = given($o, tracked=False)
    variance = given($o, values="positive", tracked=False)
    b = <[F.batch_norm(a, mean, variance<[||, given($o), given($o)||, given($o), given($o), False, 0.1, 0.5||, weight=given($o), eps=0.25]>)||torch.ops.aten.batch_norm.default(a, given($o), given($o), mean, variance, False, 0.1, 0.25, False)]>
- name: scatter_into_own_input
  weight: 5
  text: |
    x = given($m, $n, writable=True)
    a = <[x||x||x * 2||x * 2||x[:]||x.t().t()]>
    <[||||old = a[0]||old = a.t()||old = a + 1]>
    b = <[a.index_put((index(2, below=$m),), given(2, $n)<[||, accumulate=True]>)||a.index_put((index($m, below=$m),), <[a||a.flip(0)||a[0]]>)||a.scatter(0, index(1, $n, below=$m), given(1, $n))||a.scatter_add(1, index($m, 2, below=$n), a)||torch.slice_scatter(a, <[given(1, $n)||a[1:2]]>, 0, 0, 1)||torch.select_scatter(a, a[1] * 2, 0, 0)||torch.diagonal_scatter(a, a.diagonal() + 1)||a.index_add(0, index(2, below=$m), given(2, $n))]>
    c = <[b + a||b * 2||b.sum(0) + a[-1]||b + 1||b + x||b - a.index_put((index(1, below=$m),), b[0] + 1)]>
    <[||||x.copy_(b)||x.copy_(b)||x.copy_(c)]>
- name: scatter_into_view
  weight: 2.5
  text: |
    x = given($m + 1, $n, writable=True)
    base = <[x||x||x + 1]>
    a = base<[view:: [1:]||.t()||.view(-1)||[:, 1]||.detach()]>
    b = a.<[index_put((index(1, below=2),), given(1, *a.shape[1:]))||index_put((index(1, below=2),), a[:1] * 2, True)||slice_scatter(a[:1] * 3, 0, 0, 1)||select_scatter(a[1] + 1, 0, 0)]>
    c = <[b * 2||b * 2||b.sum() + base||b + a]>
    <[||||a.copy_(b)||a.copy_(c)||base.mul_(2)]>
- name: scatter_of_scatter
  weight: 1.5
  text: |
    x = given(4, 4, $n)
    y = <[x||x||x * 2||given(4, 4, $n)]>
    part = y<[outer:: [<[:2||1:3||2:]>]||[<[0||2]>]||[:, <[:2||2:]>]]>
    a = <[part.slice_scatter(part[:1] * 3, 0, 0, 1)||part.select_scatter(part[1] + 5, 0, <[0||1]>)||part.slice_scatter(part[:, :1] - 2, 1, 1, 2)]>
    b = <[x||y]>.<[outer:: slice_scatter(a, 0, 0, 2)||select_scatter(a, 0, 0)||slice_scatter(a, 1, 0, 2)]>
    <[||||c = b + a.sum()]>
- name: write_through_views
  weight: 2.5
  text: |
    x = given($m, $n, $k, writable=True)
    a = <[x||x.clone()||x.sin()]>
    before = a<[.sum(0)||[0] * 2||[:, 1]||.clone()]>
    b = a<[[1:]||[:, 0]||.transpose(0, 1)[1]||[0][1:]||[1:, :, 1:]||[:, 1:, 1][::2]||[0].diagonal(<[1||-1]>)||.diagonal()||[..., ::2]||.view(-1)[2:5]||.split(1)[1]]>
    <[b.mul_(2)||b.copy_(b.flip(0))||b[0] = 3||b += b.sum()||b[index(1, below=1)] = 5.0]>
    <[||a[-1].add_(1)||a[1:, 0] = a[:-1, 1] * 2||after = b * 2]>
    return a, before
- name: accumulating_scatter
  weight: 0.2
  text: |
    SETTINGS = {"inductor.partitioned_scatter_enabled": True}
    a = given($m, $n).index_put((index(<[64||5000]>, below=$m),), given(1, $n), accumulate=True)
- name: chunked_loss
  weight: 0.3
  needs: passes
  text: |
    MODE = "training"
    SETTINGS = {"inductor.auto_chunker.enable": True, "inductor.auto_chunker.output_size_threshold": 0, "inductor.auto_chunker.amplify_ratio_threshold": 2, "inductor.auto_chunker.num_chunk": <[2||4]>}
    x = given(<[8||12]>, 2)
    a = F.linear(x<[|| * 2]>, given(24, 2)<[||, given(24)]>)
    b = <[F.cross_entropy(a, index(len(x), below=24))||F.cross_entropy(a * 0.5, index(len(x), below=24), ignore_index=1)||a.softmax(-1).square().sum()||a.tanh().mean()]>
- name: own_random_numbers
  weight: 0.4
  needs: kernels
  text: |
    SETTINGS = {"inductor.fallback_random": False}
    x = given($m, $N)
    a = <[x + torch.rand($m, $N)||x * torch.randn($N) + torch.rand_like(x)||x + torch.randint(2, 9, ($N,))||F.dropout(x, 0.25)||torch.bernoulli(x.sigmoid())||x[torch.randperm($m)[:2]]||torch.argmax(F.softmax(x, -1) / torch.empty_like(x).exponential_(1.0), dim=-1, keepdim=True)]>
