# --text and --aspect replace the sentence.
kind: graph
title: HGNN, Figure 3, a sentence's hybrid graph
text: The screen is bright and the battery life is great, but the speakers are poor.
aspects: [screen, battery life, speakers]
