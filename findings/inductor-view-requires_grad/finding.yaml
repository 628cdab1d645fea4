format: 2
title: '[inductor] a slice returned with its base does not follow a later `requires_grad_()` on the base'
target: inductor
kind: requires_grad
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'requires_grad: True becomes False'
  needs:
  - with:view
  - 'culprit:lowerings: slice_1 (requires_grad)'
status: open
origin: fuzzer
statements: 1
where: out[0].requires_grad
eager: 'True'
compiled: 'False'
culprit: 'lowerings: slice_1'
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 643
    evidence: Without grad, a view of another output is rebuilt from its base only if `has_same_metadata(o, o._base)`, so a slice is classed as `non_alias` and Inductor returns it through `reinterpret_tensor`, which autograd does not know as a view. Any view whose base is an output should be rebuilt from that base.
    certainty: read
  - file: torch/_inductor/ir.py
    function: SliceView.normalize_start_end
    line: 4828
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: slice_
    line: 1835
    evidence: Switching off the lowering `aten.slice` cures it. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/wrapper.py
    function: codegen_reinterpret_view_layout_match
    line: 478
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: _compute_slice_index
    line: 1760
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x + 1
          return a


      def program(x):
          a = uncompiled(x)
          t1 = a[1:]
          return t1, a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out[1].requires_grad_()
          return out
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = at::vec::Vectorized<float>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        tmp3.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            assert_size_stride(arg0_1, (2, ), (1, ), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            cpp_fused_add_0(arg0_1, buf0)
            del arg0_1
            return (reinterpret_tensor(buf0, (1, ), (1, ), 1), buf0, )
