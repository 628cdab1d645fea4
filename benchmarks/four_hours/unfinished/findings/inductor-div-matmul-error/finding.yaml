format: 2
title: '[inductor] attention that divides by a Python int raises "Guard failed on the same frame it was created" when its inputs require grad'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: N/N: name ''NAME @ torch/_dynamo/guards.py:__init__'
  needs:
  - div
  - matmul
  - permute
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: 0/0: name ''sym_3'' is not defined'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_utils_internal.py", line 169, in wrapper_function
    File "torch/_dynamo/convert_frame.py", line 1783, in compile_inner
    File "torch/_dynamo/convert_frame.py", line 2006, in _compile_inner
    File "torch/_dynamo/convert_frame.py", line 1063, in build_guards
    File "torch/_dynamo/convert_frame.py", line 1086, in _build_guards
    File "torch/_dynamo/guards.py", line 6265, in __init__
  AssertionError: Guard failed on the same frame it was created. This is a bug - please create an issue.Guard fail reason: 0/0: name 'sym_3' is not defined
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/guards.py
    function: CheckFunctionManager.__init__
    line: 6265
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu_backward
    line: 6856
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu
    line: 6817
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: default_partition
    line: 1652
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_11
    line: 318
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, primals_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", primals_2: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", primals_3: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu"):
        permute_default: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(primals_1, [0, 2, 1, 3])
        permute_default_1: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(primals_2, [0, 2, 1, 3])
        permute_default_2: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(primals_3, [0, 2, 1, 3])
        _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 0.5)
        getitem: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_default[0]
        getitem_1: "f32[2, 2, 2][4, 1, 2]cpu" = _scaled_dot_product_flash_attention_for_cpu_default[1]
        return (getitem, permute_default, permute_default_1, permute_default_2, getitem, getitem_1)
