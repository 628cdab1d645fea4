format: 2
title: '[inductor] `hardtanh` gives values where the result should be zero, given integer tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:integer
  - hardtanh
  - aten:hardtanh
status: open
origin: fuzzer
where: out
eager: '[1, 1, 0]'
compiled: '[1, 1, 1]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  - file: torch/_refs/nn/functional/__init__.py
    function: _hardtanh
    line: 1069
    evidence: It is cured if `utils.is_integer_dtype(a.dtype)` (line 1069) is taken as False. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppOverrides.maximum
    line: 1021
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/index_propagation.py
    function: TypedExpr.__post_init__
    line: 74
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: clamp
    line: 2055
    evidence: A guess. Its rarest step here is taken by 4 of 14 passing neighbours.
    certainty: guess
  - file: torch/_refs/nn/functional/__init__.py
    function: _aten_hardtanh
    line: 1094
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.hardtanh(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.nn.functional.hardtanh(x)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([254, 255, 0], dtype=torch.uint8)
          return (x,)
  cure:
    knock_out: 'branch: torch/_refs/nn/functional/__init__.py:_hardtanh: False for utils.is_integer_dtype(a.dtype)'
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_hardtanh_0 = async_compile.cpp_pybinding(['const uint8_t*', 'uint8_t*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const uint8_t* in_ptr0,
                           uint8_t* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(3L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp1 = static_cast<uint8_t>(255);
                        auto tmp2 = max_propagate_nan(tmp0, tmp1);
                        auto tmp3 = static_cast<uint8_t>(1);
                        auto tmp4 = min_propagate_nan(tmp2, tmp3);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp4;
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
            assert_size_stride(arg0_1, (3, ), (1, ), 'input')
            buf0 = empty_strided_cpu((3, ), (1, ), torch.uint8)
            cpp_fused_hardtanh_0(arg0_1, buf0)
            del arg0_1
            return (buf0, )
