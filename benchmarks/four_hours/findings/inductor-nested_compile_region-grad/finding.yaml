format: 2
title: '[inductor] `nested_compile_region` gives a wrong gradient ([0.3090418, -0.4447833] instead of [0.2645083, -0.3601975])'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - nested_compile_region
status: open
origin: fuzzer
statements: 1
where: inputs[0].grad
eager: '[0.2645083, -0.3601975]'
compiled: '[0.3090418, -0.4447833]'
evidence: 'Distance from float64: eager 7.8e-09, target 0.0846. Finite differences give 0.264508 at [0]: the target is wrong.'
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
  - file: torch/_inductor/codegen/segmented_tree.py
    function: SegmentedTree._query_range_helper
    line: 182
    evidence: It is cured if `start >= left and end <= right` (line 182) is taken as True. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/segmented_tree.py
    function: SegmentedTree._update_range_helper
    line: 137
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/wrapper.py
    function: AllocateLine.plan
    line: 1932
    evidence: It is cured if `self.should_reuse_buffer(free_line, size)` (line 1932) is taken as False. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/wrapper.py
    function: EfficientPeakEstimate.update_peak_between
    line: 1859
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/wrapper.py
    function: EfficientPeakEstimate._get_size
    line: 1848
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.allow_buffer_reuse = False`.
    settings:
      inductor.allow_buffer_reuse: false
  cure:
    knock_out: 'branch: torch/_inductor/codegen/wrapper.py:AllocateLine.plan: False for self.should_reuse_buffer(free_line, size)'
    spares:
    - torch/_inductor/codegen/wrapper.py:EfficientPeakEstimate.update_peak_between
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
    cpp_fused_cos_mul_1 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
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
                        auto tmp1 = in_ptr1[static_cast<int64_t>(x0)];
                        auto tmp2 = std::cos(tmp1);
                        auto tmp3 = float(tmp0 * tmp2);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp3;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            getitem_6, getitem_7, cos, tangents_1 = args
            args.clear()
            assert_size_stride_grouped((tangents_1, cos), ((2, ), (2, )), ((1, ), (1, )), 'input')
            buf0 = cos; del cos  # reuse
            assert_size_stride(getitem_7, (2, ), (1, ), 'input')
            cpp_fused_mul_0(buf0, tangents_1)
            del tangents_1
            buf1 = [None] * 1
            partitioned_bw_subgraph_0_0_args = [getitem_7, buf0]
            del buf0
            del getitem_7
            buf1 = partitioned_bw_subgraph_0_0(partitioned_bw_subgraph_0_0_args)
            buf2 = buf1[0]
            del buf1
            assert_size_stride(getitem_6, (2, ), (1, ), 'input')
            buf3 = [None] * 1
            partitioned_bw_subgraph_0_0_args = [getitem_6, buf2]
            del buf2
            del getitem_6
            buf3 = partitioned_bw_subgraph_0_0(partitioned_bw_subgraph_0_0_args)
            buf4 = buf3[0]
            return (buf4, )
