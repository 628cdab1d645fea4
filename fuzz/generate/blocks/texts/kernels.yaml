# What the C++ code generator treats apart: sizes on both sides of its thresholds, threads, tails and transposes.
- name: long_reduction
  weight: 3
  text: |
    DTYPE = "<[float32||float32||@@any_dtype]>"
    SETTINGS = {"inductor.cpp.threads": <[None||2||3||4]>}
    x = given(<[at:: ||$m, ||]>@@long<[at:: ||||, <[$m||$N]>]>, values="<[positive||mixed]>")
    a = x.<[sum||sum||mean||amax||amin||min||argmax||argmin||var||var||std||any||logsumexp||softmax||cumsum]>(@@along)
    <[||||b = x - x.double().mean(@@along, keepdim=True)||b = x.max(@@along)]>
- name: short_reduction
  weight: 0.7
  text: |
    DTYPE = "@@any_dtype"
    x = given($N, ${limit("unroll_reductions_threshold", 8) + <[-1||0||1]>})
    a = <[x||x.t()]>.<[sum||prod||amax||argmin||all||var||mean]>(<[0||1]>)
- name: threaded_pointwise
  text: |
    DTYPE = "@@any_dtype"
    SETTINGS = {"inductor.cpp.threads": <[2||3||4]>, "inductor.cpp.dynamic_threads": <[None||None||True]>}
    x = given(<[$m||$M]>, $N, <[17||32]>)
    a = <[x + x.flip(0)||x.transpose(1, 2).contiguous()||torch.where(x > 0, x, x[:, :1])||x.sum(1, keepdim=True) * x||torch.zeros_like(x).scatter_add(1, index(*x.shape, below=3), x)||torch.zeros_like(x[:2]).index_put((index(len(x), below=2),), x, accumulate=True)]>
- name: tiled_transpose
  text: |
    DTYPE = "@@any_dtype"
    x = given(<[||2, ]>$M, $N)
    a = <[x.mT.contiguous()||x.mT + given($N, $M)||(x.mT * given($N, $M)).sum(<[-1||-2]>)||torch.cat([x.mT, given(*x.mT.shape)], -1)||x.mT.to(torch.@@any_dtype).contiguous()||F.pad(x.mT, [1, 2, 0, 1])]>
- name: normalized_rows
  weight: 0.8
  text: |
    x = given(<[$m||$M]>, <[$N||$N||@@long]>)
    a = <[F.layer_norm(x, x.shape[1:], given(x.size(1)))||F.rms_norm(x, x.shape[1:])||x.softmax(-1) * 2||x / x.square().sum(-1, keepdim=True).sqrt()||F.group_norm(x[None], 1)||torch.var_mean(x, 0, correction=<[0||1]>)]>
- name: mixed_vectors
  weight: 1.5
  text: |
    DTYPE = "@@any_dtype"
    x = given($m, $N)
    y = given($m, $N, dtype="@@any_dtype")
    a = <[x + y||x * y||torch.maximum(x, y)||torch.where(x > y, x, y)||(x != 0) & (y > 1)||x[:, index($M, below=$N)] + 1||x.gather(1, index($m, $M, below=$N))||F.pad(x, [3, 1]) + F.pad(y, [1, 3], value=1)||x + torch.arange($N)||x.repeat_interleave(2, 1)[:, 1:$N + 1] * y]>
    <[||b = a.<[sum||amax||amin||any]>(<[0||1]>)||b = a.to(y.dtype)]>
