# The opt-in passes: those that merge splits, unbinds, cats and stacks, and those that batch like operations.
- name: split_then_cat
  weight: 4
  needs: passes
  text: |
    SETTINGS = pre_grad(<["split_cat_pass"||"split_cat_pass"||"merge_getitem_cat_pass"||"mutate_cat_pass"||"split_cat_to_slices_pass"||"merge_getitem_cat_pass", "mutate_cat_pass", "split_cat_pass"]>)
    x = given(<[at:: 8, <[8||$n]>||<[8||$n]>, 8||$n, 8, 8]>)
    a, b, c, d = <[torch.split(x, @@pieces, <[dim=||]>@@axis)||x.split(@@pieces, @@axis)]>
    e = torch.cat(<([<[a, b, c, d||a, b, c||b, c||b, c, d||x, a, b, c||a, b, x, c, d]>]~~[a, c, d]~~[b, a, c, d]~~[a, b, b, c]~~[d, c, b, a])>, <[dim=||]><(@@axis~~0~~1~~-1)>)
    <[||f = e * 2]>
- name: split_then_stack
  weight: 2
  needs: passes
  text: |
    SETTINGS = pre_grad(<["split_cat_pass"||"split_stack_to_cats_pass"||"move_reshape_out_of_split_stack_pass"]>)
    x = given(<[at:: 8, $n||$n, 8||$n, 8, 2]>)
    a, b, c, d = torch.split(x, <[2||[2, 2, 2, 2]]>, dim=@@axis)
    <[e = torch.stack(<([<[a, b, c, d||a, b, c||b, c, d||a, b, given(*a.shape), c, d]>]~~[a, c, d]~~[b, a, c, d])>, dim=<[0||1||-1||@@axis]>)||e = torch.stack([<[torch.reshape(a, (-1, 2)), torch.reshape(b, (-1, 2)), torch.reshape(c, (-1, 2)), torch.reshape(d, (-1, 2))||a.reshape(2, -1), b.reshape(2, -1), c.reshape(2, -1), d.reshape(2, -1)]>], dim=<[0||1]>)]>
- name: pieces_with_several_users
  weight: 2.5
  needs: passes
  text: |
    SETTINGS = pre_grad(<[form:: <["split_cat_pass"||"merge_getitem_cat_pass"||"mutate_cat_pass"||"split_cat_to_slices_pass"||"split_stack_to_cats_pass"]>||<["unbind_stack_pass"||"unbind_cat_to_view_pass"||"unbind_stack_to_slices_pass"]>]>)
    x = given(<[at:: 6, 6||6, 6, $k||$n, 6, 6]>)
    p = <[form:: torch.split(x, <[1||[1] * 6]>, @@axis)||torch.unbind(x, @@axis)]>
    y = given(*p[0].shape)
    a = torch.<[cat||stack]>([<[p[0], p[1], p[2]||p[1], p[2], y, p[3], p[4]||y, p[2], p[3]||p[0], p[1], p[3], p[4]||p[4], p[5], p[0], p[1]]>], <[@@axis||@@axis||0||-1]>)
    b = <[torch.<[cat||stack]>([<[p[3], p[4], p[5]||p[2], p[3]||p[4], p[5], y]>], <[@@axis||0]>)||p[<[5||-1||2]>] * 2]>
    return a, b
- name: split_of_split
  weight: 2
  needs: passes
  text: |
    SETTINGS = pre_grad(<["merge_splits_pass"||"merge_splits_pass"||"merge_splits_pass", "split_cat_pass"||"remove_split_with_size_one_pass"]>)
    x = given(<[at:: 8, <[4||4||8]>||<[4||4||8]>, 8||4, 8, 4]>)
    a, b = torch.split(x, <[[4, 4]||4]>, dim=@@axis)
    c, d = torch.split(<[a||b]>, <[[1, 3]||[2, 2]||2||3]>, dim=<(@@axis~~0~~1~~-1)>)
    (e,) = <[torch.split(c, [c.size(0)], dim=0)||c.split(99, 1)]>
    f = <[e * 2||torch.cat([e, d], @@axis)]>
    g = b + 1
- name: split_then_squeeze
  needs: passes
  text: |
    SETTINGS = pre_grad(<["split_cat_pass"||"split_cat_pass", "unbind_stack_pass"]>)
    x = given(<[at:: 3, <[1||$n]>||<[1||$n]>, 3||<[1||$n]>, 3, $k]>)
    a, b, c = torch.split(x, <[1||[1, 1, 1]]>, dim=@@axis)
    d = a.squeeze(@@axis)
    e = b.squeeze(<(@@axis~~0~~~~-1)>)
    f = c.squeeze(dim=@@axis)
    g = <[torch.stack([d, e, f], @@axis)||d + e * f]>
- name: unbind_then_join
  weight: 2.5
  needs: passes
  text: |
    SETTINGS = pre_grad(<["unbind_stack_pass"||"unbind_stack_pass"||"unbind_cat_to_view_pass"||"unbind_stack_to_slices_pass"]>)
    x = given(<[at:: 4, <[4||$n]>, $k||<[4||$n]>, 4, $k||4, 4, 4]>)
    a, b, c, d = <[torch.unbind(x, dim=@@axis)||x.unbind(@@axis)]>
    e = torch.<[stack||cat]>(<([<[a, b, c, d||a, b, c, d||a, b, c||b, c, d||given(*a.shape), a, b, c, d]>]~~[a, c, d]~~[b, a, c, d]~~[a, b, c, d, a])>, dim=<[0||1||-1||@@axis]>)
- name: split_then_cat_of_aten
  weight: 2
  needs: passes
  text: |
    SETTINGS = {"inductor.post_grad_fusion_options": {name: {"threshold_to_cat": 2} for name in [<["normalization_aten_pass", ||]>"<[form:: split_cat_aten_pass||select_cat_aten_pass||unbind_stack_aten_pass||move_view_after_cat_aten_pass]>"]}}
    x = given(<[at:: 4, 4, $k||4, 4, $k||$n, 4, 4]>)
    a, b, c, d = <[form:: x.split(<[1||[1, 1, 1, 1]]>, @@axis)||@@selected||@@selected||x.split([1, 1, 1, 1], @@axis)]>
    e = <[form:: torch.cat([<[a, b, c, d||a, b, c||b, c, d, x]>], @@axis)||torch.cat([a, b, c, d], @@axis)||torch.stack([<[a, b, c, d||a, b, c]>], @@axis)||torch.cat([a.reshape(<[s:: -1, 2||4, -1]>), b.reshape(<[s:: -1, 2||4, -1]>), c.reshape(<[s:: -1, 2||4, -1]>), d.reshape(<[s:: -1, 2||4, -1]>)], <[0||1]>)]>
    f = e * 2
- name: cat_and_split_that_cancel
  weight: 2.5
  needs: kernels
  text: |
    <[x = given(<[at:: 6, 6||6, 6||$n, 6, 6]>) + 1
    a, b, c = x.split(<[[2, 2, 2]||[2, 2, 2]||[1, 3, 2]]>, @@axis)
    d = torch.cat(<([a, b, c]~~[a, c, b]~~[a, b]~~[c, b, a]~~[a, b, c, c])>, <(@@axis~~0~~1~~-1)>)
    e = d * 2||x = torch.cat([given(<[at:: 2, 6||6, 2||$n, 2, 6]>), given(<[at:: 4, 6||6, 4||$n, 4, 6]>)], @@axis)
    a, b = x.split(<([2, 4]~~[4, 2]~~[3, 3]~~[1, 5])>, <(@@axis~~0~~1~~-1)>)
    c = a * 2
    d = b.sin()]>
- name: normalized_calls
  weight: 2.5
  needs: passes
  text: |
    SETTINGS = pre_grad("einsum_to_pointwise_pass", "remove_split_with_size_one_pass")
    x = given($m, 1, $n + 1, 1)
    a = <[torch.clamp(x, <[-0.5, 1.0||-0.5, max=1.0||max=0.5||None, 0.5]>)||torch.<[squeeze(x, <[1||dim=-1||(1, 3)||[1]]>)||squeeze(x)||reshape(x, (-1, $m))]>||x.<[clamp(min=0.25)||detach()||reshape(-1, $m)||squeeze(1, 3)||squeeze(<[-1||-3||0]>)]>||torch.<[stack||cat]>([x, x * 2]<[||, -1||, dim=-2||, axis=2||, -4]>)||<[x.split(||torch.split(x, ]><[2||[1, $n]||99]>, <[||dim=]><[2||-2]>)[-1]||<[x.unbind(||torch.unbind(x, ]><[||-2||dim=2||axis=2]>)[1]||torch.einsum("bni, <[form:: nio||bnio]> -> bno", given($b, $n, $k), given(<[form:: ||$b, ]>$n, $k, $j))]>
    b = a + 1
- name: batched_layers
  weight: 2
  needs: passes
  text: |
    SETTINGS = {"inductor.<[form:: pre||pre||pre||post]>_grad_fusion_options": {"<[form:: batch_linear||batch_linear_lhs||batch_layernorm||batch_linear_post_grad]>": {"min_fuse_set_size": 2}}}
    x = given($m, <[k:: 4||8]>)
    y = <[form:: given(*x.shape)||x||given(*x.shape)||given(*x.shape)]>
    a = <[form:: @@linear_of_x||@@linear_of_x||F.layer_norm(x, x.shape[1:], <[w:: given(x.size(1))||None]>, <[b:: given(x.size(1))||None]>, 0.25)||@@linear_of_x]>
    b = <[form:: @@linear_of_y||@@linear_of_y||F.layer_norm(y, x.shape[1:], <[w:: given(x.size(1))||None]>, <[b:: given(x.size(1))||None]>, <(0.25~~2.0~~1e-05)>)||<(@@linear_of_y~~torch.addmm(given(6), y, given(x.size(1), 6), beta=0.5)~~torch.addmm(given(6), y, given(x.size(1), 6), alpha=2.0))>]>
    <[||c = torch.cat([a, b], 1)]>
- name: batched_pointwise
  weight: 2
  needs: passes
  text: |
    SETTINGS = {"inductor.<[stage:: pre||pre||post]>_grad_fusion_options": {"batch_<[stage:: ||||aten_]><[op:: tanh||sigmoid||relu]>": {"min_fuse_set_size": 2}}}
    x = given($m, $n)
    a = <[op:: torch.tanh||torch.sigmoid||F.relu]>(x)
    b = <[op:: torch.tanh||torch.sigmoid||F.relu]>(<(given($m, $n)~~a~~a + 1)>)
    <[||c = torch.cat([a, b], 1)||c = a - <[op:: torch.tanh||torch.sigmoid||F.relu]>(x * 2)]>
- name: batched_with_keywords
  weight: 1.5
  needs: passes
  text: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_<[op:: clamp||nan_to_num||detach||dropout]>": {"min_fuse_set_size": 2}}}
    x = given($m, $n)
    y = given($m, $n)
    a = <[op:: torch.clamp(x, min=-0.5, max=1.0)||torch.nan_to_num(x / 0, posinf=2.0, neginf=-1.0)||torch.detach(x)||F.dropout(x, p=0.5, training=False)]>
    b = <[op:: torch.clamp(y, min=<(-0.5~~0.25)>, max=<(1.0~~0.5)>)||torch.nan_to_num(y / 0, posinf=<(2.0~~3.0)>, neginf=-1.0)||torch.detach(y)||F.dropout(y, p=0.5, training=False)]>
    c = torch.cat([a, b], 1)
- name: batched_arithmetic
  weight: 1.5
  needs: passes
  text: |
    SETTINGS = {"inductor.post_grad_fusion_options": {"batch_aten_<[op:: add||sub||div||mul]>": {"min_fuse_set_size": 2}}}
    x = given($m, $n)
    y = given($m, $n)
    a = torch.<[op:: add||sub||div||mul]>(x, given($m, $n)<[with:: ||@@keyword_of_op]>)
    b = torch.<[op:: add||sub||div||mul]>(y, <[x||given($m, $n)]><(<[with:: ||@@keyword_of_op]>~~<[op:: , alpha=3||, alpha=3||, rounding_mode="trunc"||]>)>)
    c = torch.cat([a, b], 1)
