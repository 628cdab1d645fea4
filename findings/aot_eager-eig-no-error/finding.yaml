format: 2
title: '[aot_eager] `eig` does not raise eager''s RuntimeError "linalg_eig_backward: The eigenvectors in the complex case are..." in the backward'
target: aot_eager
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager
  symptom: 'missing_exception: RuntimeError: linalg_eig_backward: The eigenvectors in the complex case are specified up to multiplication by e^{i phi}. The specified'
  needs:
  - eig
  - aten:linalg_eig
status: wontfix
note: 'Intended: eager''s check of the gradient reads its values, and is skipped while tracing.'
origin: fuzzer
where: the backward
eager: 'RuntimeError: linalg_eig_backward: The eigenvectors in the complex case are specified up to multiplication by e^{i phi}. The specified loss function depends on this quantity, so it is ill-defined.'
compiled: no error
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: linalg_eig_backward: The eigenvectors in the complex case are specified up to multiplication by e^{i phi}. The specified loss function depends on this quantity, so it is ill-defined.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_meta_registrations.py
    function: _linalg_solve_ex
    line: 1976
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: _linalg_broadcast_batch_dims
    line: 1924
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: linalg_solve_is_vector_rhs
    line: 1957
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_higher_order_ops/effects.py
    function: handle_effects
    line: 260
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: diagonal
    line: 4887
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.linalg.eig(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.linalg.eig(x)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, detach_3: "c64[2, 2][1, 2]cpu", _conj_2: "c64[2][1]cpu", tangents_1: "c64[2][1]cpu", tangents_2: "c64[2, 2][1, 2]cpu", tangents_token: "f32[0][1]cpu"):
        transpose: "c64[2, 2][2, 1]cpu" = torch.ops.aten.transpose.int(detach_3, -2, -1)
        _conj: "c64[2, 2][2, 1]cpu" = torch.ops.aten._conj.default(transpose)
        mm: "c64[2, 2][2, 1]cpu" = torch.ops.aten.mm.default(_conj, tangents_2)
        diagonal: "c64[2][3]cpu" = torch.ops.aten.diagonal.default(mm, 0, -2, -1)
        view_as_real: "f32[2, 2][6, 1]cpu" = torch.ops.aten.view_as_real.default(diagonal)
        select: "f32[2][6]cpu" = torch.ops.aten.select.int(view_as_real, 1, 0)
        unsqueeze: "f32[1, 2][12, 6]cpu" = torch.ops.aten.unsqueeze.default(select, -2)
        mul: "c64[2, 2][1, 2]cpu" = torch.ops.aten.mul.Tensor(detach_3, unsqueeze)
        transpose_1: "c64[2, 2][2, 1]cpu" = torch.ops.aten.transpose.int(detach_3, -2, -1)
        _conj_1: "c64[2, 2][2, 1]cpu" = torch.ops.aten._conj.default(transpose_1)
        mm_1: "c64[2, 2][2, 1]cpu" = torch.ops.aten.mm.default(_conj_1, mul)
        sub: "c64[2, 2][2, 1]cpu" = torch.ops.aten.sub.Tensor(mm, mm_1)
        unsqueeze_1: "c64[2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(_conj_2, -1)
        unsqueeze_2: "c64[1, 2][2, 1]cpu" = torch.ops.aten.unsqueeze.default(_conj_2, -2)
        clone: "c64[1, 2][2, 1]cpu" = torch.ops.aten.clone.default(unsqueeze_2)
        clone_1: "c64[2, 1][1, 1]cpu" = torch.ops.aten.clone.default(unsqueeze_1)
        sub_1: "c64[2, 2][2, 1]cpu" = torch.ops.aten.sub.Tensor(clone, clone_1)
        diagonal_1: "c64[2][3]cpu" = torch.ops.aten.diagonal.default(sub_1, 0, -2, -1)
        fill: "c64[2][1]cpu" = torch.ops.aten.fill.Scalar(diagonal_1, 1.0)
        diagonal_scatter: "c64[2, 2][2, 1]cpu" = torch.ops.aten.diagonal_scatter.default(sub_1, fill, 0, -2, -1)
        div: "c64[2, 2][2, 1]cpu" = torch.ops.aten.div.Tensor(sub, diagonal_scatter)
        diagonal_scatter_1: "c64[2, 2][2, 1]cpu" = torch.ops.aten.diagonal_scatter.default(div, tangents_1, 0, -2, -1)
        transpose_2: "c64[2, 2][2, 1]cpu" = torch.ops.aten.transpose.int(detach_3, -2, -1)
        _conj_3: "c64[2, 2][2, 1]cpu" = torch.ops.aten._conj.default(transpose_2)
        mm_2: "c64[2, 2][2, 1]cpu" = torch.ops.aten.mm.default(diagonal_scatter_1, _conj_3)
        transpose_3: "c64[2, 2][2, 1]cpu" = torch.ops.aten.transpose.int(detach_3, -2, -1)
        _conj_4: "c64[2, 2][2, 1]cpu" = torch.ops.aten._conj.default(transpose_3)
        clone_2: "c64[2, 2][2, 1]cpu" = torch.ops.aten.clone.default(_conj_4)
        _linalg_solve_ex = torch.ops.aten._linalg_solve_ex.default(clone_2, mm_2)
        getitem_2: "c64[2, 2][1, 2]cpu" = _linalg_solve_ex[0]
        getitem_5: "i32[][]cpu" = _linalg_solve_ex[3]
        with_effects = torch.ops.higher_order.with_effects(tangents_token, torch.ops.aten._linalg_check_errors.default, getitem_5, 'torch.linalg.solve', is_matrix = True)
        getitem_6: "f32[0][1]cpu" = with_effects[0]
        view_as_real_1: "f32[2, 2, 2][2, 4, 1]cpu" = torch.ops.aten.view_as_real.default(getitem_2)
        select_1: "f32[2, 2][2, 4]cpu" = torch.ops.aten.select.int(view_as_real_1, 2, 0)
        return (select_1, getitem_6)
