"""Fine-tunes a pretrained ResNet-18. Needs timm, which downloads the weights."""

import timm
import torch
import torch.nn.functional as F

model = timm.create_model("resnet18.a1_in1k", pretrained=True).train()
compiled = torch.compile(model)
optimizer = torch.optim.SGD(model.parameters(), lr=1e-3, momentum=0.9)
for _ in range(100):
    images, labels = torch.randn(2, 3, 224, 224), torch.randint(1000, (2,))
    optimizer.zero_grad()
    F.cross_entropy(compiled(images), labels).backward()
    optimizer.step()
