# What the C++ code generator treats apart: sizes on both sides of its thresholds, threads, tails and transposes.
- name: long_reduction
  weight: 4
  needs: kernels
  text: |
    DTYPE = "<[float32||float32||@@any_dtype]>"
    SETTINGS = {"inductor.cpp.threads": <[None||2||3||4]>, "inductor.cpp.dynamic_threads": <[None||None||None||True]>}
    x = given(<[at:: ||$m, ||]>@@long<[at:: ||||, <[$m||$N]>]>, values="<[positive||mixed]>")
    a = x.<[sum||sum||mean||amax||amin||min||argmax||argmin||var||var||std||any||all||logsumexp||softmax||cumsum]>(@@along)
    <[||||b = x - x.double().mean(@@along, keepdim=True)||b = x.max(@@along)||b = (-x).amax(), x.amin(), x.argmax()||b = torch.var_mean(x.float())]>
- name: short_reduction
  weight: 0.7
  needs: kernels
  text: |
    DTYPE = "@@any_dtype"
    x = given($N, ${limit("unroll_reductions_threshold", 8) + <[-1||0||1]>})
    a = <[x||x.t()]>.<[sum||prod||amax||argmin||all||var||mean]>(<[0||1]>)
- name: threaded_pointwise
  needs: kernels
  text: |
    DTYPE = "@@any_dtype"
    SETTINGS = {"inductor.cpp.threads": <[2||3||4]>, "inductor.cpp.dynamic_threads": <[None||None||True]>}
    x = given(<[$m||$M]>, $N, <[17||32]>)
    a = <[x + x.flip(0)||x.transpose(1, 2).contiguous()||torch.where(x > 0, x, x[:, :1])||x.sum(1, keepdim=True) * x||torch.zeros_like(x).scatter_add(1, index(*x.shape, below=3), x)||torch.zeros_like(x[:2]).index_put((index(len(x), below=2),), x, accumulate=True)]>
- name: vector_tail
  weight: 2.5
  needs: kernels
  text: |
    DTYPE = "<[float32||@@any_dtype]>"
    SETTINGS = {"inductor.cpp.simdlen": <[None||256||256]>}
    x = given($m, <[19||21||35||67]>, values="positive")
    y = <[x||-x]>
    a = y.amin(1), y.amax(1), y.<[sum||prod||all||any]>(1), y.<[argmax||argmin]>(1)
    b = <[y.float().var(1)||y.float().mean(1)||y.float().softmax(1)||y.amax(0)||(y * y[:, :1]).sum()||y.t().contiguous()]>
- name: warm_cache
  weight: 2
  needs: kernels
  text: |
    SETTINGS = {"dynamic": <[None||None||True]>}
    x = given($m + 2, $m + 2)
    y = given($m + 2, $m + 2)
    k = argument(2)
    a = <[x * k + y||(x + k) @ y||x.flatten()[:3] * torch.tensor([1.0, k, 3.0])||x.sum() * torch.tensor([1.0] * 15 + [k])||x[: k + 3] + y.sum(0)||x.clamp(max=k).to(torch.get_default_dtype()) - y]>
    def drive():
        first = run(...)
        torch.compiler.reset()
        <[k = <[3||-1||0.5]>||k = <[3||-1||0.5]>||x = x.t()||x, y = x.double(), y.double()||y = x||x = x.detach().requires_grad_(not x.requires_grad)||x, y = x[1:, 1:], y[1:, 1:]||x, y = x.repeat(2, 2), y.repeat(2, 2)]>
        return first, run(...)
- name: tiled_transpose
  needs: kernels
  text: |
    DTYPE = "@@any_dtype"
    x = given(<[||2, ]>$M, $N)
    a = <[x.mT.contiguous()||x.mT + given($N, $M)||(x.mT * given($N, $M)).sum(<[-1||-2]>)||torch.cat([x.mT, given(*x.mT.shape)], -1)||x.mT.to(torch.@@any_dtype).contiguous()||F.pad(x.mT, [1, 2, 0, 1])]>
- name: normalized_rows
  weight: 0.8
  needs: kernels
  text: |
    x = given(<[$m||$M]>, <[$N||$N||@@long]>)
    a = <[F.layer_norm(x, x.shape[1:], given(x.size(1)))||F.rms_norm(x, x.shape[1:])||x.softmax(-1) * 2||x / x.square().sum(-1, keepdim=True).sqrt()||F.group_norm(x[None], 1)||torch.var_mean(x, 0, correction=<[0||1]>)]>
- name: mixed_vectors
  weight: 1.5
  needs: kernels
  text: |
    DTYPE = "@@any_dtype"
    x = given($m, $N)
    y = given($m, $N, dtype="@@any_dtype")
    a = <[x + y||x * y||torch.maximum(x, y)||torch.where(x > y, x, y)||(x != 0) & (y > 1)||x[:, index($M, below=$N)] + 1||x.gather(1, index($m, $M, below=$N))||F.pad(x, [3, 1]) + F.pad(y, [1, 3], value=1)||x + torch.arange($N)||x.repeat_interleave(2, 1)[:, 1:$N + 1] * y]>
    <[||b = a.<[sum||amax||amin||any]>(<[0||1]>)||b = a.to(y.dtype)]>
