format: 2
title: '[inductor] an `index_put` whose values are its own input is done in place, and reads what it has overwritten'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - index_put
  - aten:index_put
status: reported
upstream: https://github.com/pytorch/pytorch/issues/156786
origin: fuzzer
statements: 1
where: out
eager: '[3, 2]'
compiled: '[2, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: index_put_
    line: 4638
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/lowering.py
    function: index_put_impl_
    line: 4652
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: try_get_name
    line: 551
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.can_inplace
    line: 611
    evidence: It is cured if `any((view.op in ('placeholder', 'get_attr') for view in shared_view_nodes))` (line 611) is taken as True. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 544
    evidence: It is cured if `user_loc <= node_loc` (line 544) is taken as False. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.can_inplace: True for any((view.op in (''placeholder'', ''get_attr'') for view in shared_view_nodes))'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:InplaceableOp.<lambda>:47
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_index_put_0 = async_compile.cpp_pybinding(['const float*', 'const int64_t*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const int64_t* in_ptr1,
                           float* out_ptr0)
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
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = float(tmp0 + tmp1);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                        auto tmp9 = out_ptr0[static_cast<int64_t>(x0)];
                        auto tmp1 = 2L;
                        auto tmp2 = c10::convert<int64_t>(tmp1);
                        auto tmp3 = int64_t(tmp0 + tmp2);
                        auto tmp4 = tmp0 < 0;
                        auto tmp5 = tmp4 ? tmp3 : tmp0;
                        auto tmp6 = tmp5;
                        auto tmp7 = c10::convert<int64_t>(tmp6);
                        TORCH_CHECK((0 <= tmp7) & (tmp7 < 2L), "index out of bounds: 0 <= tmp7 < 2L");
                        out_ptr0[static_cast<int64_t>(tmp5)] = tmp9;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, arg1_1 = args
            args.clear()
            assert_size_stride(arg0_1, (2, ), (1, ), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            assert_size_stride(arg1_1, (2, ), (1, ), 'input')
            cpp_fused_add_index_put_0(arg0_1, arg1_1, buf0)
            del arg0_1
            del arg1_1
            return (buf0, )
