format: 2
title: '[inductor] dequantize, `reshape`, quantize returns a view of the quantized input'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - dequantize_per_tensor
  - dtype:integer
  - quantize_per_tensor
  - reshape
  - with:view
  - aten:dequantize_per_tensor
  - aten:quantize_per_tensor
  - 'culprit:rewrite: _register_quantized_reshape_lowering.qreshape (alias)'
status: open
origin: fuzzer
statements: 3
where: out against inputs[0]
eager: separate
compiled: shares memory
culprit: 'rewrite: _register_quantized_reshape_lowering.qreshape'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/quantization.py
    function: _register_quantized_reshape_lowering.<locals>.qreshape
    line: 1117
    evidence: It lowers the three operations to a reshape of the quantized input, which is a view, whereas `quantize_per_tensor` makes a new tensor. It should copy when the result is returned or the input is written.
    certainty: read
  - file: torch/_inductor/fx_passes/quantization.py
    function: _register_quantized_reshape_lowering.<locals>.qreshape_output_metadata
    line: 1104
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/graph.py
    function: is_mkldnn_conv
    line: 361
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/quantization.py
    function: _is_input_output_same_scale_zp.<locals>.fn
    line: 1050
    evidence: It is cured if `not all((math.isclose(scale, scales[0], rel_tol=1e-05) for scale in scales))` (line 1050) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/pattern_matcher.py
    function: LoweringPatternEntry.apply
    line: 1523
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_post_grad_passes = False`.
    settings:
      inductor.use_post_grad_passes: false
  cure:
    knock_out: 'rewrite: _register_quantized_reshape_lowering.qreshape'
    spares:
    - torch/_inductor/pattern_matcher.py:LoweringPatternEntry.apply
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, = args
        args.clear()
        return (reinterpret_tensor(arg0_1, (36, 6), (6, 1), 0), )
