format: 2
title: '[inductor] `custom_op` gives a wrong input after the call ([1, -4] instead of [1, -2])'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - custom_op
  - mul
  - aten:mul
  - aten:record
status: open
origin: fuzzer
statements: 1
where: inputs[1]
eager: '[1, -2]'
compiled: '[1, -4]'
evidence: 'Distance from float64: eager 0, target 2.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/scheduler.py
    function: BaseSchedulerNode.decide_inplace_update
    line: 3348
    evidence: It is cured if `read.name in self.scheduler.name_to_donated_buffer` (line 3348) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/common.py
    function: KernelArgs.make_inplace
    line: 1893
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/wrapper.py
    function: can_match_buffer_size
    line: 421
    evidence: It is cured if `sympy_str(input_size) == sympy_str(output_size) or (V.graph.sizevars.statically_known_geq(output_siz` (line 421) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.reinplace_and_refine_tensors_to_clone
    line: 1238
    evidence: It is cured if `should_attempt_reinplace and can_inplace(node, mutated_arg)` (line 1238) is taken as False. Its rarest step here is taken by 10 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/scheduler.py
    function: SchedulerNode._get_indirect_index_source_buffers
    line: 4496
    evidence: It is cured if `node.op != 'call_module' or not str(node.target).startswith('set_indirect')` (line 4496) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  cure:
    knock_out: 'branch: torch/_inductor/scheduler.py:BaseSchedulerNode.decide_inplace_update: False for read.name in self.scheduler.name_to_donated_buffer'
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused_mul_0 = async_compile.cpp_pybinding(['float*', 'const float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(float* in_out_ptr0,
                           const float* in_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp1 = in_out_ptr0[static_cast<int64_t>(x0)];
                        auto tmp2 = float(tmp0 * tmp1);
                        in_out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            getitem_3, tangents_1 = args
            args.clear()
            assert_size_stride_grouped((tangents_1, getitem_3), ((2, ), (2, )), ((1, ), (1, )), 'input')
            buf0 = getitem_3; del getitem_3  # reuse
            cpp_fused_mul_0(buf0, tangents_1)
            del tangents_1
            return (None, None, buf0, )
