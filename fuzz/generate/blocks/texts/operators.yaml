# Lowerings and decompositions that no sample of torch's reaches.
- name: quantize_and_back
  text: |
    @@quantized
    MODE = "inference"
    DTYPE = "float32"
    x = given($m, $N)
    <[a = QD.quantize_per_tensor(x, 0.125, 3, 0, 255, torch.uint8)
    b = QD.dequantize_per_tensor(a, 0.125, 3, 0, 255, torch.uint8)||scale = argument(torch.tensor(0.125))
    zero = argument(torch.tensor(3))
    a = QD.quantize_per_tensor.tensor(x, scale, zero, -128, 127, torch.int8)
    b = QD.dequantize_per_tensor.tensor(a, scale, zero, -128, 127, torch.int8)||scales = argument(0.5 ** torch.arange($m))
    zeros = index($m, below=5)
    a = QD.quantize_per_channel(x, scales, zeros, 0, -128, 127, torch.int8)
    b = QD.dequantize_per_channel(a, scales, zeros, 0, -128, 127, torch.int8)]>
    return a, b
