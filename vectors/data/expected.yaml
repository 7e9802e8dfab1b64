# Written by `samebits vectors regen`. Change the inputs or the code, never this file.
version: 1
vectors:
  detours/draft/gqa:
    input: af2ec725607d24af
    step_logits: 5fd380db0b9179b6
  detours/draft/lfm2:
    input: d5097678d964417d
    step_logits: 8083473281a27291
  detours/draft/nemotron-h:
    input: fd695cc8210c0fed
    step_logits: 90ce14d394b858e4
  detours/draft/olmo3:
    input: 14ded8221759a8af
    step_logits: 9aa34d662f44c327
  detours/draft/qwen3-5:
    input: 8dd914528b0870fe
    step_logits: b81b30c4477cda9a
  detours/fork/gqa:
    input: 8180093d0938c746
    step_logits: 088b861bf92e9dfe
  detours/fork/lfm2:
    input: 4eb82d151c88e024
    step_logits: 052aff2fbd6eddc4
  detours/fork/nemotron-h:
    input: 9bdaf1d54db01ef3
    step_logits: f02e81aaa00cac53
  detours/fork/olmo3:
    input: 5d26a4564e98ba94
    step_logits: b6a071a391111715
  detours/fork/qwen3-5:
    input: 354bc735817a6fc2
    step_logits: dbe797bab251bcb9
  detours/rewind/gqa:
    input: a447652a2073ebcc
    step_logits: 5bd1f67a3f15b2c4
  detours/rewind/lfm2:
    input: 2c8f068a7797d454
    step_logits: 1e3442ffd6c5b5cb
  detours/rewind/nemotron-h:
    input: f14dad5571d15586
    step_logits: 65eeccddcee33bd5
  detours/rewind/olmo3:
    input: 5aeefb4dac3bdd8b
    step_logits: cc4d9a7dc636157e
  detours/rewind/qwen3-5:
    input: 466ecc8611678cc8
    step_logits: d4fb0fb79d1dc003
  extensions/biases/attention-bias:
    input: 4544c21142cd625c
    ids: 23 22 38 15 22
    embed: c63349bb99618618
    ln1: 8f98d91ad406c2a4
    q_proj: 7e68abe8192075b4
    k_proj: 9d239a7f96530748
    v_proj: 5ed5f1c02a87cf07
    q_rope: 8d0615a3ad3ea36f
    k_rope: 4baaac597fdf7a9a
    scores: cb1b1f0f3a1b3e95
    probs: 566d9e99331493d1
    attn_out: 1995c4ee11bc215b
    o_proj: ca39859aeffedfd7
    resid_attn: 65902c8e7dd3f67c
    ln2: 6c61481cbe93f5d7
    gate_proj: 4b974b0b891f60c5
    up_proj: 70573f990976a0cf
    mlp_act: 1793cfc18844c9dd
    down_proj: c91fe82a3f536236
    resid_mlp: 5a1890361686d129
    final_norm: 026b683df39a4c42
    logits: 1547d0cfc7c0fe08
    first_layer: embed=40a2e3 ln1=635d05 q_proj=7d510b k_proj=15559e v_proj=00677a q_rope=4ef105 k_rope=af9781 scores=fbf0b7 probs=a4c007 attn_out=fcdea6 o_proj=777a21 resid_attn=07be9d ln2=e3917b gate_proj=cff30d up_proj=d8da92 mlp_act=3695f4 down_proj=b33a6a resid_mlp=df34f7
    step_logits: acc91a55da7eb9c4
    generated: 33 9 38 38
    argmax: 5dc356df2c15ebc92251745bd80bc6977bcf4555d467d69e4f3a57e212e9e353
    witness: 2663bfe17a5b7722b2420041441cef3c1dbeb35f95aa5bfb6bdf8b0741eed2a2
    p0: d66d91a61f91146c
    p1: f63678aae6552b5f
    p2: e419fa2d8c08f354
    p3: 0acdfcb75bfa785a
    p4: 406331597b74dc75
    p5: 1d67b58773c32b43
    p6: 5278d7bcdaadd430
    p7: ae29b0b8756570ca
  extensions/biases/mlp-bias:
    input: bf29db9d0d9485ad
    ids: 38 28 23 36 32
    embed: 07162cbfa9a66969
    ln1: 5c8e41da72f87691
    q_proj: badea1321a5fbbe7
    k_proj: 53dfe578c01effb8
    v_proj: c14bcd1dc03fac4f
    q_rope: 0c3da9554c6dfebf
    k_rope: da3ca13071a6a233
    scores: 769080a0ad03bb2e
    probs: 73738983e51a5e57
    attn_out: 9b3e12e64ff8619c
    o_proj: 66e51fdda977e5f3
    resid_attn: 817311b98555fd05
    ln2: 75aa4b3f264b1eb2
    gate_proj: 9f3285aab2d3b07d
    up_proj: fcce6ddcb0782703
    mlp_act: f888d6cc113a7ba9
    down_proj: 14bbe8b949fc8839
    resid_mlp: d04b719cc8852ef3
    final_norm: 6a96b8f3693730f7
    logits: 7907f3ee2669c656
    first_layer: embed=b59f58 ln1=4784b2 q_proj=d987dc k_proj=5b8bcb v_proj=b7dd4e q_rope=df9124 k_rope=cfd14e scores=473eeb probs=c133c0 attn_out=a89563 o_proj=02751e resid_attn=08809f ln2=0e93c6 gate_proj=a6c588 up_proj=c6d1cc mlp_act=570f50 down_proj=50f2ad resid_mlp=8b4c13
    step_logits: a8205e03e8c1c86a
    generated: 12 1 25 2
    argmax: 7420284f9aa5e04fe1e0a4c705f56aca2761db0f821d364d1b8003fd07bde6ce
    witness: b9f6de8d3dfe3b768bd8335d2744441cee46c7e470d8c4e7d7505539a4f6162b
    p0: 07bc8379754b8773
    p1: 7488a7f77d8bc3fd
    p2: 35dcc67819efee80
    p3: ac879ef2d77722c9
    p4: e0bffeee667087f7
    p5: f8601605fe2c34dc
    p6: cddaf140ef6f33be
    p7: 036fd6641f297ac9
  extensions/head-dim/narrow-heads:
    input: 504ea06e86bfb7d9
    ids: 39 2 33 20 23
    embed: b543455242b1f03b
    ln1: b14c6cbd6c210623
    q_proj: cb54946cc8d94716
    k_proj: 248ad4ccb4b147e2
    v_proj: 0e00c5e09dd3e47c
    q_rope: 0321531001d454b9
    k_rope: e8985eeaf197ccfc
    scores: 476cd0e84caf2bb8
    probs: bab8885b413620f6
    attn_out: 24c550e0025a80cd
    o_proj: 3dd9d8cf4fa49f08
    resid_attn: d5971c9fa24eb65b
    ln2: 0053c0b6a234c1c5
    gate_proj: 2ca875d9e9152299
    up_proj: 4c35bcb0ad24287b
    mlp_act: 791b783532a329a2
    down_proj: 81df2f96ae130670
    resid_mlp: 25af41eff5efcbc1
    final_norm: 1f2c446f725e795d
    logits: 1a41fb2de13c1a1f
    first_layer: embed=d904a1 ln1=6c52c2 q_proj=1646eb k_proj=4477b9 v_proj=7d32d5 q_rope=1c29f4 k_rope=394ea6 scores=e70bab probs=08006c attn_out=3be5e9 o_proj=9fff19 resid_attn=f676a3 ln2=faf28e gate_proj=b81576 up_proj=a14d28 mlp_act=a65491 down_proj=3862b9 resid_mlp=20801e
    step_logits: 825516d2e549b475
    generated: 17 33 31 38
    argmax: 6bb43051567119679072affb5449dc0c62043a829ed9d1364c835ba7e484f0cd
    witness: a72056f18f22408b2f05a1988b2ca602eb861d9a01b1c1b0e1f5c30cf3c522d2
    p0: 36c6743018925e2c
    p1: 56888d409dfa1ff5
    p2: 52d870221e318716
    p3: 4268da3a7798b952
    p4: b74f392b3475c811
    p5: 3bcde5d688da1ad9
    p6: 21a1e019eb7dc949
    p7: 48a73b6c559862ab
  extensions/head-dim/wide-heads:
    input: 4c5fe4598450fb54
    ids: 21 39 8 30 6
    embed: c6050369c1dc99b8
    ln1: d3a9f1be82b0d21c
    q_proj: 0de51fd5e2c6d425
    k_proj: ba2b5895fe5923bb
    v_proj: c36c7c9e2c81d405
    q_rope: de73192c2aa3bd27
    k_rope: 4f9b51a06eec0e2c
    scores: b97b7722a5c79588
    probs: 0ec22c73f8a32294
    attn_out: 40f10343577b8bf4
    o_proj: d4aecd94104ce9b7
    resid_attn: d1b874f6bc1e3fb6
    ln2: f79a8c70271b1856
    gate_proj: a2d480497e59ce74
    up_proj: 913612888aec96b1
    mlp_act: 95170c09a83cf435
    down_proj: 262f0bf493880bf0
    resid_mlp: 3343b99d69f6a4ff
    final_norm: cc55e884a6106608
    logits: 1659c4f15b85e25c
    first_layer: embed=066177 ln1=535dfe q_proj=f3f145 k_proj=b77ed1 v_proj=4b4635 q_rope=c6c47a k_rope=1c97ab scores=d1a88b probs=d9d4f2 attn_out=c0fd72 o_proj=8bcbb0 resid_attn=9cc9b7 ln2=1eface gate_proj=e89e53 up_proj=5e021d mlp_act=dcbfb0 down_proj=bcdf6a resid_mlp=33465b
    step_logits: 5f6aaa4f17597e8f
    generated: 16 35 16 23
    argmax: b7d91571ec441ac9530abd30767c03bd7782ad5e5811ff1eb6096640aa304a2f
    witness: 385d08d20efa882564806a68c677265180f767bf4f590f773314a8e0ea9e96d3
    p0: 919f5eabef8df481
    p1: 3d9cfe5363bebb68
    p2: e9ed22b2e5419dd3
    p3: 0f9b95dd40cc0759
    p4: 9416138900600c19
    p5: 40214de23f6bc210
    p6: 1fc6e68ea5033e0f
    p7: 401df2e11bbe3234
  extensions/no-rope/smollm3:
    input: 449067179e2dfffa
    ids: 25 11 38 36 14
    embed: 10ec39db62bcdf53
    ln1: e21b0b8a81ff4d86
    q_proj: 45924bfa5852fae6
    k_proj: 25068e451d624359
    v_proj: cfbe9d738eb9e55c
    q_rope: 2a1ccbb970e5ab67
    k_rope: d1d0e7721298dbf5
    scores: 2244f9060828aeb5
    probs: aaa9890b34735a49
    attn_out: 37a090ee44cced3c
    o_proj: c4de929c7a400188
    resid_attn: b270c97079d6bcba
    ln2: 981f86b4126477af
    gate_proj: 51642d28d44d91ba
    up_proj: b9a40b7038cd0e55
    mlp_act: bf75ac62a5773ff5
    down_proj: c2e358df1f605ea3
    resid_mlp: 4d7ec0877f589439
    final_norm: 00aeca4f7a143cce
    logits: 3a0b74bdbcbe6ca4
    first_layer: embed=3cddff ln1=69ccd7 q_proj=83e1e5 k_proj=8cffd8 v_proj=70a634 q_rope=731deb k_rope=f79aa6 scores=8d21ad probs=278c7f attn_out=09705f o_proj=5fd611 resid_attn=b70483 ln2=f4cdbf gate_proj=9786d4 up_proj=0ce613 mlp_act=0c97ca down_proj=ae2a34 resid_mlp=b1ae76
    step_logits: c65b97ccf052dd6e
    generated: 14 14 39 5
    argmax: 4cd65066e6e95566305bd1775e4cacd6524ed9e385026e01a1d5c2816f24d4aa
    witness: 3d68cf85a80ad9563fac41796727cbff1ea06a88265f27c1336924330487b0db
    p0: 47d6df0b37fc08b1
    p1: 4c2765ebb95f7dbb
    p2: f3ef834df9db3c3b
    p3: baaa2d3cad0a3d52
    p4: d82609d36745bffd
    p5: 3032c49e70f38962
    p6: 45f9776cce600d3d
    p7: e9246e7c63eaadea
  extensions/no-rope/smollm3-defaults:
    input: d8a800d85e3eec1c
    ids: 23 33 5 35 5
    embed: 6b1614e21e253828
    ln1: fb96bcf8908f8b88
    q_proj: d4cc880516dd98f8
    k_proj: 5ebd21762a41c122
    v_proj: 54617041898de16a
    q_rope: 72b2ff3881c52517
    k_rope: 311a5deee7f41ab2
    scores: 45c4e2d7e0798d04
    probs: 0a343fbef3019d37
    attn_out: 58e3955475b3a570
    o_proj: d45d951d84e2a083
    resid_attn: 0a1b5b11bc994e50
    ln2: a5a5daedd0a21adf
    gate_proj: 0f7a532b7a5e4ae3
    up_proj: a7ef262ae0b0facb
    mlp_act: 609b74b4e8960266
    down_proj: 72a0b20881b21cb7
    resid_mlp: f264f3f94336ec9d
    final_norm: e0fa8b3527aced82
    logits: 99d9a51dd6150fa6
    first_layer: embed=aa7446 ln1=f8500b q_proj=00f40e k_proj=123813 v_proj=8c3dc7 q_rope=3c1a36 k_rope=1989bf scores=ec7ce4 probs=e7403c attn_out=0866b1 o_proj=82da40 resid_attn=6c6a74 ln2=44e41f gate_proj=057f71 up_proj=034ba9 mlp_act=1d8c83 down_proj=21ed88 resid_mlp=bf39eb
    step_logits: d390b2c45d5d1961
    generated: 35 13 9 13
    argmax: 415b05e494d8c0e835fa7f1bcf1e6de3d3d908977ec4546b43d82accf750b9f4
    witness: f5278eb02be1b3b165c5bd92eedbe062162e4be6a1a4c2acfce032aaf4c40e77
    p0: dff363a8d6a1762b
    p1: 689cc4b182d4e280
    p2: 18a47ea434242371
    p3: 6b37412a7d257e64
    p4: c2d99361abd75d38
    p5: ddbea463a11c2c3e
    p6: 4609caf3715399d6
    p7: 0b458b6f8472275e
  extensions/post-norms/olmo2:
    input: 606218983d455925
    ids: 3 25 39 10 23
    embed: e943bcc25a9e06a0
    q_proj: 3d9fc31acf77b1f4
    k_proj: 6c81200b2d7209a5
    v_proj: 1a987debdc5f30f2
    q_norm: 81d746c46f3d35e2
    k_norm: db4b04a2070938e8
    q_rope: 1224ce4e8f764454
    k_rope: e8117ac2f5bb14a3
    scores: b319ad61998aad93
    probs: e55a5ffddc31ce2e
    attn_out: af678b2032cad3cb
    o_proj: 4234375a9e84c81c
    post_attn_norm: 812dc8dc34db7799
    resid_attn: edd8ed1a06f1b418
    gate_proj: 8776b46956d85ccb
    up_proj: 492e11bcd6158969
    mlp_act: e333cda7b7cc3acf
    down_proj: 7b4b6373a200b2ce
    post_mlp_norm: 58729eb7531468cb
    resid_mlp: 1d9da4bbbcc1481b
    final_norm: f0dd2b1ef99d1c7d
    logits: 6e68eda687ee4743
    first_layer: embed=ae6d64 q_proj=c2253f k_proj=5912fc v_proj=635c4f q_norm=4f4f59 k_norm=60946f q_rope=da1d58 k_rope=36cbb8 scores=43bf45 probs=4be814 attn_out=24d8db o_proj=9aba7e post_attn_norm=f38171 resid_attn=f6eed1 gate_proj=b1ceec up_proj=4ebb20 mlp_act=f9dceb down_proj=48d3f1 post_mlp_norm=aa6d83 resid_mlp=b898f5
    step_logits: 233dc534f40baa54
    generated: 35 28 35 19
    argmax: 8d5ddd63b7c80ce1192f761b8d87cce0780fe8936051c0c4d0ab898873c1eb88
    witness: 47c74d927b94789af829a07a3d7400adfc354f982562b7a2014073cf35dd8446
    p0: 11472bcdc1ce5bbd
    p1: 4afffda80703bf52
    p2: d493e9263b8ac6ed
    p3: a6a7f32fe8495be1
    p4: afd63cd33d15fa31
    p5: 0b59a9e9de1a9cef
    p6: be7cd269bf2a0f53
    p7: f82f55f5ebf60222
  extensions/post-norms/olmo2-defaults:
    input: a6c4839abb3e0915
    ids: 15 38 17 37 26
    embed: f78187e9f7c07a42
    q_proj: aebaa21b1e007306
    k_proj: be23d2d1596c64e9
    v_proj: 6da6b922d9a41c4e
    q_norm: 99a58b09971d3115
    k_norm: 1fb6b1b20977aa6c
    q_rope: c157c12d8cd48b4f
    k_rope: 6add9beeef4f675f
    scores: bdfc9bbfdff10ebc
    probs: caf535fb72cde55f
    attn_out: 5335147af99453b4
    o_proj: 6762bc9e0a6ef229
    post_attn_norm: 113d1debfd276b37
    resid_attn: 87e463f3606f9121
    gate_proj: 7b08c1f52859e8da
    up_proj: d71dd9bb112fa710
    mlp_act: 19aea32b1ea6559e
    down_proj: 53f8f834d6f93a4a
    post_mlp_norm: 1d2ce58eed30738a
    resid_mlp: 98d12aea71903bf1
    final_norm: d6872863806acf2d
    logits: 90aff99be05642ff
    first_layer: embed=7f5e59 q_proj=6d4a8f k_proj=abd223 v_proj=73ffcf q_norm=da2427 k_norm=38640b q_rope=7b8aa4 k_rope=40bff8 scores=02b133 probs=7b2d64 attn_out=1ae052 o_proj=5a2885 post_attn_norm=e0e148 resid_attn=0f1edc gate_proj=31db02 up_proj=db2688 mlp_act=cb82e5 down_proj=8829f6 post_mlp_norm=2b090c resid_mlp=4835df
    step_logits: 661c75b768130447
    generated: 34 18 39 7
    argmax: 75fed246de34e06042caa785cfe794bb05966d58d1aad29c42cf28b480c2330a
    witness: 44738f27d56e051d29581bef1bca740490c5425fe4d36bdb2ba097b440bdbf26
    p0: 720137059ac8e4cc
    p1: 0885e980d9065c9c
    p2: f0bff188bcf4fa70
    p3: deb69c7d2904c75b
    p4: 73e9ed50754a5160
    p5: 4b89203b5946e356
    p6: c45b03d98d411993
    p7: b0a9e57966118c83
  extensions/qk-norm/default-head:
    input: ac6643571aff8448
    ids: 33 16 32 38 33
    embed: 84b44ceab2378c91
    ln1: f897862301e9741d
    q_proj: 11b82077946800dd
    k_proj: 9480b36d63b8379a
    v_proj: 177d150bda33c00b
    q_norm: 39db82e1039d5141
    k_norm: 6466aae51be658f1
    q_rope: 455f88985a319908
    k_rope: 7d89b84f0c9f655b
    scores: c575df6a264819e2
    probs: c0776f124de6d781
    attn_out: 13e04ee89d4824e4
    o_proj: 070e9b881272111e
    resid_attn: a1dcbfe91508e5c7
    ln2: ef9c9e89aa77d244
    gate_proj: d5ebedaf83832037
    up_proj: 9908fdb11f65cdbe
    mlp_act: 22887b56e5811118
    down_proj: 36db25966e91c211
    resid_mlp: 1357bd71d3109323
    final_norm: 9a4cbaff79a09a74
    logits: 5ef8deea4db84f22
    first_layer: embed=fdc2e8 ln1=a19442 q_proj=4973a1 k_proj=4024a9 v_proj=f41af5 q_norm=e24265 k_norm=e79f2d q_rope=b4aba9 k_rope=7c042b scores=e7a6c1 probs=2ac139 attn_out=36d547 o_proj=82574e resid_attn=3f918d ln2=c750a7 gate_proj=1d5cf2 up_proj=74c2a7 mlp_act=a5e98b down_proj=b12b68 resid_mlp=547cb1
    step_logits: e32e28102d651ac6
    generated: 14 14 14 14
    argmax: 527d0d3dea81994dd865cc0912be86b666d14dd1d8ed22d8d5086cc64cffdb47
    witness: 5cb5122ecc1b7bef7f61387ed95f601d4931450ac69d6802384e4a08ec32928e
    p0: fa8e3d49f8097b5a
    p1: b581f68b74328377
    p2: 28e3d0226805d4b6
    p3: 992488bd8a19e658
    p4: 1f11d7393bc0032b
    p5: f7e12d3e21233ef4
    p6: a4d98de79a154046
    p7: 4102faaaecc0d61b
  extensions/qk-norm/qwen3:
    input: 9b8970b0e01b4ca5
    ids: 2 9 16 29 37
    embed: bd5fd290b0153304
    ln1: cc325c2b6982a393
    q_proj: a81df1cc757eeb4e
    k_proj: e3c15101d28edbcb
    v_proj: 2ba277a484fda33b
    q_norm: a8c1d19d4763691a
    k_norm: 3106f7d6bfc82f9b
    q_rope: 085fca921b4d293d
    k_rope: eb583473ec214cb1
    scores: 5f8230141e010cb4
    probs: 3a451588da48a4d3
    attn_out: 460e7d3a626e52fc
    o_proj: ba9505a15c6c7d63
    resid_attn: 7b739ad6836aa228
    ln2: 7333af6b5d2c9f37
    gate_proj: acb40940f12f01f3
    up_proj: 2c267fd52b6c155b
    mlp_act: e00d502decdb3396
    down_proj: 8ffd04b72ca14dd8
    resid_mlp: c46d59b5cfded97a
    final_norm: 32d3c80056d0fdf1
    logits: 7a035858ad298742
    first_layer: embed=ffd044 ln1=ed03cc q_proj=7df271 k_proj=4001dc v_proj=1bf1d9 q_norm=4dd7a5 k_norm=2792f8 q_rope=6f3a8c k_rope=854203 scores=17bc31 probs=f89b31 attn_out=0384b9 o_proj=88022d resid_attn=e0eb13 ln2=8e3955 gate_proj=80bf0e up_proj=d52143 mlp_act=000661 down_proj=75135e resid_mlp=b9b6c8
    step_logits: 9b36acee8d6904b1
    generated: 14 14 39 27
    argmax: e97ca612cf48daa445976337cb4f963d4e729f48a7c5190ae2427a010f885183
    witness: 05822aad1cb5ade556f8334de67a1241791667385fd1cc17044566e382e1c36c
    p0: 749ca9cd455b4848
    p1: bac0a44c67f3be37
    p2: 4117aa05188a9e36
    p3: 881ac5e0d7e4d491
    p4: d83a0f9513551f90
    p5: 44f46a9409094213
    p6: 5b4ac223c1fc85d5
    p7: ec2b7834467e45fa
  extensions/sample/all-minus-infinity:
    input: 9da3931d954dc065
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sample/large-seed:
    input: 1efb410702ca7e51
    out_sha256: 2752b77e9c52a8dc445646a4d83c1ee86853c7d6a9c6ac232aa20f2c55c7a884
  extensions/sample/no-weight:
    input: d8ffdd6c7dc0f7dc
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  extensions/sample/one-token:
    input: 7b0220506ad822b2
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  extensions/sample/plus-infinity:
    input: 058188e4b1cce870
    out_sha256: b30b5b345cbe84711efd8f321aad5415c174d1de46dbc298069534ecd8ad8b1a
  extensions/sample/t0.3-k0-p0.5:
    input: 8687ef1d21af0c6c
    out_sha256: 6c29eeebf836cd064ce2d6d5c942d273fac60c3b215748dbdb26d58a3aa83119
  extensions/sample/t0.3-k0-p0.95:
    input: a5f2ff3058a4bbfc
    out_sha256: 2c54912f4d39eeadbaca5e979bdb6c1799e9301deea9c4692ea9e331aab7e732
  extensions/sample/t0.3-k0-p1.0:
    input: ab125e152d439a02
    out_sha256: a7c3c515a3170fb66ac4206185ee873b2e33c3e49ac83c3c8f9ff0554148cceb
  extensions/sample/t0.3-k1-p0.5:
    input: f76a2b843be287bc
    out_sha256: 67042dfda5683aead81b6055d19c4dba238341f9dd82f49c0e7cc0c19c5f10d1
  extensions/sample/t0.3-k1-p0.95:
    input: 670119ee49f7c995
    out_sha256: af8be14e852acbf635f83b0fd1a46604ca407e8a00e1c8926e6f7b00e4fcaeca
  extensions/sample/t0.3-k1-p1.0:
    input: d96a9293dad695f2
    out_sha256: ceb46ce6d54d69d3dcc5c31f999ccf67ece2f9bb359b075643f32792c8244b8b
  extensions/sample/t0.3-k100-p0.5:
    input: 6806255ded21a12b
    out_sha256: 0aa6292e4e95f917201ba407318c57d2a381ddf8a5590b57d7b0c5d71b629e93
  extensions/sample/t0.3-k100-p0.95:
    input: 6044eaa741f2d618
    out_sha256: 4624e1e0d9ee2fc32c12d0b0b03dfe73f6282fe4e135934ac4a451863f407e0b
  extensions/sample/t0.3-k100-p1.0:
    input: 11d6339e5a25e996
    out_sha256: 366a44e79d5f80060438e65b307c4f6e64e221c7b88f82110b1dc2f58dad1375
  extensions/sample/t0.3-k7-p0.5:
    input: 9dd6b805d585984b
    out_sha256: 62455ae19f60029d8596186dcaf0ff62662a6556deaa80613c73a85b5d642967
  extensions/sample/t0.3-k7-p0.95:
    input: 49981ad93aedff13
    out_sha256: 4b77773f9753914fc377b7694be5e53841303eed099a5845f2d1aed0ad0c087e
  extensions/sample/t0.3-k7-p1.0:
    input: b9e6e388fe3d38d9
    out_sha256: a7e855f58dd2e86ceedfc5efa2dcda973aa9b6a6d7cfd7f322c9abc31bc3695b
  extensions/sample/t1.0-k0-p0.5:
    input: db10c9c978cc0c8b
    out_sha256: d63839239e12f34e79ad74fb7cff4bfd4c8c9fad34759cea7eb9381e10fe755c
  extensions/sample/t1.0-k0-p0.95:
    input: de4b61e64903964e
    out_sha256: 875256f598ff20262be26ed7017750974587ae4efacea64520dbb4941cdf885a
  extensions/sample/t1.0-k0-p1.0:
    input: 320acdb779ac13cb
    out_sha256: a6b81a3e84530acae6df5823fb2d74774849c2e9926c5f6997dd255511e09e3b
  extensions/sample/t1.0-k1-p0.5:
    input: c2874aa6c03eaf78
    out_sha256: e7444db061e48ae58d7fcf3ef74c6ffff369c8761dde2f75ded23611a11b4461
  extensions/sample/t1.0-k1-p0.95:
    input: ebbd4aa523f7fbf4
    out_sha256: d370414ce391b5e998b67ab86c6a7d129828622b6102841781e0be3be3d4fd0e
  extensions/sample/t1.0-k1-p1.0:
    input: 3655284eba3fda34
    out_sha256: 099e0583517c4b1d6e3da635a8fb9abe6bb84726e757a28e3b2bb8659514bda2
  extensions/sample/t1.0-k100-p0.5:
    input: 3d7941815b44ab51
    out_sha256: f29fad17c9db4b2d7be9048f0a397927d2b813f2afb7b0b675f6986e728f11ba
  extensions/sample/t1.0-k100-p0.95:
    input: bd228830f5bf1e2e
    out_sha256: 9c853a5b5994ffc0ee45b738375bdd60db8ecd65b61b79bd7dd8e141a8434567
  extensions/sample/t1.0-k100-p1.0:
    input: 055f431f6abace55
    out_sha256: 9143497fcbd291b0f4beb3258454a99a0e11cde4777fb71fd0ccedd2e4802492
  extensions/sample/t1.0-k7-p0.5:
    input: 73cb5e7e7111ad6a
    out_sha256: 16c0ea2b5fce89100794d608528bfe5779d17f92a9b5c57112ce176d9fca01bf
  extensions/sample/t1.0-k7-p0.95:
    input: 96c259fb885406d1
    out_sha256: 5a133a47b4620053545e9f9e8999f23a00076ef3713e342131977d2b2a952961
  extensions/sample/t1.0-k7-p1.0:
    input: a3a1f8c1b148fc64
    out_sha256: 79a337cbd18443084f62f1154dfb9a39adf2b50d4616579859fa77efe40f443f
  extensions/sample/t2.5-k0-p0.5:
    input: 62f47eb418dedcb9
    out_sha256: 817c176a06eebf8a735b04e674dd4309f2d5403dc94371b44c7aba837a8a8862
  extensions/sample/t2.5-k0-p0.95:
    input: cb38755ec6c99a9a
    out_sha256: 06bde27cc8818e40ac1d3679ec2dd5e5e826c62b04d58a8eb2d2ee1df35489e8
  extensions/sample/t2.5-k0-p1.0:
    input: 21227bf815b213fb
    out_sha256: b342c44e2ecee9435e5fdb5b55b3e9260f4017a3d96fd6029fb65dab1c86441f
  extensions/sample/t2.5-k1-p0.5:
    input: ca5dddb65352c761
    out_sha256: 3d7226e1e3399b51061165e29392fadf84e94112e01c6cecdab0d20965e701a8
  extensions/sample/t2.5-k1-p0.95:
    input: b2c73b8ebec0043a
    out_sha256: b7684dd5627d596427fca86a09ce93237ff0f18148c6a65be17966f7095c31c7
  extensions/sample/t2.5-k1-p1.0:
    input: a8f2259570ed9ab3
    out_sha256: 3017f2c0bc5f95e33e0888170d1c5b0ec2ee2fbef980cf1e5641dc50113d61a3
  extensions/sample/t2.5-k100-p0.5:
    input: 244b456fb91ddd3c
    out_sha256: 3f5cd28193645bcba9789afadae3ae5c71b724347173d1967dd847db12ef58a4
  extensions/sample/t2.5-k100-p0.95:
    input: 1c955819743be1d5
    out_sha256: 8d708a84cf85febbd4e7f95a9c3a0abaa53c4f146bf1b7be147cb6a419a7748b
  extensions/sample/t2.5-k100-p1.0:
    input: 54e2653cbaf89ad4
    out_sha256: c69782547fd068668368424e32a870e589665161f77d6f395d8317d6cb6d4f0e
  extensions/sample/t2.5-k7-p0.5:
    input: cfabecc3e60ccdfe
    out_sha256: 7b9d593fffe1670aff2ca09010cbf0ceedafdc17d8c441dd06ff4c6b64507fee
  extensions/sample/t2.5-k7-p0.95:
    input: fc0bdc3691052209
    out_sha256: e01bd07464d5be0d38dd77a3413581d305c4e78f729ed61390b9f2ad87f7ebd0
  extensions/sample/t2.5-k7-p1.0:
    input: 0cb02030396dc0f8
    out_sha256: ce8ef67f7cbb9ff1a46c8f72c018a847b847e24000ff866093ac1a957593593c
  extensions/sample/ties:
    input: 81d8f4b1a48caacb
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sample/ties-at-the-edge:
    input: a0f4f52720bf982c
    out_sha256: 922c44e6d427a646bf19e62a15af4358cd0bfa6c3c75785aafce18951fe31e58
  extensions/sample/zeros:
    input: cae36fd9891ba706
    out_sha256: 2028209c1b216060278f1a0fc76f4da4f3cac38af6687fc4d1d701a18539e11f
  extensions/sampled-decode:
    input: 566868898565bf60
    ids: 46 3 29
    embed: 0e3e7a5c8f22f731
    ln1: 8230d3e1f8d6bc96
    q_proj: d39fa0f89d48debc
    k_proj: a79be5230f16b658
    v_proj: d33e158e49108035
    q_rope: bdf29791205f5b2c
    k_rope: eceb19740a4b828c
    scores: 6f2fe5053912c575
    probs: 714d9bff20c3846f
    attn_out: faec0c062b51072c
    o_proj: e00326e783bca10c
    resid_attn: 5f5fd84a57810389
    ln2: 209000b1e2b378a7
    gate_proj: a71d97441f9604f9
    up_proj: 336adaf1c438bc10
    mlp_act: ee15585d64e6bbcb
    down_proj: 70f3d58c39c732ea
    resid_mlp: d496cfe667ca6199
    final_norm: 30a0d7e458fb9528
    logits: ab65ad98eb0f0358
    first_layer: embed=f18001 ln1=8c88a3 q_proj=f66db5 k_proj=405185 v_proj=273cbc q_rope=3be4f4 k_rope=c35b89 scores=990277 probs=52ff97 attn_out=2beb5f o_proj=f654df resid_attn=6f773b ln2=36f867 gate_proj=81df3a up_proj=b8daeb mlp_act=66fc61 down_proj=ccccb3 resid_mlp=8aad46
    step_logits: f0be7c7051382f51
    generated: 56 5 61 36 13 4 14 63 57 47 57 14
    argmax: b1f880f6a2e2cc18797a22f437236d6d1c8e938dd9fbd9449619cee6019cb848
    witness: 3f2dfa49c5188f0cdcd3129973c814392459298215d5827810f4a55c8039329b
    p0: 9f489728a9fd7113
    p1: 6595bcd8c589694c
    p2: b5776b46b32d1064
    p3: 2e282a3c91745ecc
    p4: cd8004a0739ff892
    p5: 30150b4d6930f661
    p6: c034f391bf6abc7d
    p7: bda6ee98518b63ee
    p8: 6071555653a66e6f
    p9: f650bcd115bc9d90
    p10: 897e2a322350d62a
    p11: 752cf5e5a703bb0a
    p12: c2806d9f484b27c1
    p13: 637ab40694aebce4
  extensions/scaling/llama3:
    input: 4e30e9d71c8598d8
    ids: 6 18 14 32 39 32 0 37 18 18 27 37 4 1 9 12 35 24 19 1
    embed: 88816fbd584889d4
    ln1: 289d9a2b255f7fcb
    q_proj: 3f30bce03c434220
    k_proj: 170ceba8e68eafd7
    v_proj: f68a8c0213f0a715
    q_rope: bbbc090fc4c776b2
    k_rope: ca8bbff68d0aaf79
    scores: 02dddfb4979a1752
    probs: 728b5a0b4a76782c
    attn_out: cc164aa5fd303653
    o_proj: 3e63c7e046643c98
    resid_attn: 9b8b7ff27540c920
    ln2: 9a25190c38122e4c
    gate_proj: 1ae1c62d9db518e1
    up_proj: e1113472089fbaeb
    mlp_act: 933d68725e433039
    down_proj: be0c953ee4e8a4a6
    resid_mlp: 7d659e57a2d4c4de
    final_norm: 8a6854bd58f8384e
    logits: 961a044128a81b12
    first_layer: embed=247fed ln1=f7103d q_proj=3a43df k_proj=88fb9a v_proj=c612b0 q_rope=36fa8f k_rope=e81146 scores=2e95b1 probs=5d337f attn_out=eb5ba2 o_proj=fa04c7 resid_attn=f92a96 ln2=a77c0a gate_proj=1ba690 up_proj=e2807d mlp_act=15b9d6 down_proj=b7b688 resid_mlp=201543
    step_logits: 5956ca519ba7988b
    generated: 34 30 4 21
    argmax: 89a1a299bfec05c1e45c36455a19c29fe93cae58f840acae93308443a474a4ec
    witness: 4e7737c88a2865540e3b9e3baa53302e3b1979dc9fdbf7405e60c67a92019998
    p0: 654481b264da4f71
    p1: e0aed0976ec6fdd9
    p2: a553419388b8ca8f
    p3: 00c9c66b81daa435
    p4: 2cef721ec5a449b5
    p5: 4156371309ba8555
    p6: efb841ea8156fc61
    p7: ede0b295ff4e746e
    p8: cb4c98b11ba8a7b9
    p9: bcb3ba89980e5c15
    p10: 88d7ce5af3b1a586
    p11: 9681ba807275ca47
    p12: 6ecbd421e486d93e
    p13: a00fd42ac481855d
    p14: 4f2caba570005c7a
    p15: 4441aa6ea288f497
    p16: 5f7b5fcb1bea84b7
    p17: 50fb01e23430f5a0
    p18: 0e2a39f3cb2e671e
    p19: 2b1f0aa102c970b7
    p20: 51f1fc3638b17543
    p21: 53112a2b09bce211
    p22: 3f8ab407fc0bf89c
  extensions/scaling/llama3-nested:
    input: f11db5bee07093be
    ids: 0 37 0 0 39 24 17 15 21 19 11 35 31 5 13 23 20 9 16 39
    embed: d112aa7d74278dbe
    ln1: 616038c83aa94503
    q_proj: 38658dd5df9b58b7
    k_proj: a0e31d770d1bb455
    v_proj: 08d864c6127b6261
    q_rope: 3d8010722c7ba733
    k_rope: 5c68f4873172e8eb
    scores: 6903bdce6db445a4
    probs: 37efc33c34fcd281
    attn_out: 70d62012ddd85694
    o_proj: a66afad7b5b14562
    resid_attn: 59a9bda7effaddc6
    ln2: 242000df506bedaa
    gate_proj: f86d5efa662a5d64
    up_proj: 653abcc78e19c013
    mlp_act: 2fb5ee887c6aa8ba
    down_proj: eb867b6c4be6b1c5
    resid_mlp: 5f34e7bcd9d8d90d
    final_norm: 7342c32da267de7e
    logits: 23fe7696f7ba1f83
    first_layer: embed=a0d82e ln1=5934fb q_proj=3c8224 k_proj=2d3e59 v_proj=8ab2a3 q_rope=f8de35 k_rope=037c16 scores=f8340e probs=32861f attn_out=367d90 o_proj=d5c06d resid_attn=a4cab3 ln2=35b4c2 gate_proj=db95cc up_proj=54a900 mlp_act=37468c down_proj=d90f79 resid_mlp=9bc0cc
    step_logits: 959975819803fc1b
    generated: 15 2 11 2
    argmax: e45d15867d571aadcc39be99ba15b4955fab450b0ffe18835a18692038c2381c
    witness: d5423cde1fadb370961a6ab95b868f03e6409d51eb4eb8a5a8718f46ce58cb54
    p0: fd94974c6587cf20
    p1: c239d35fbe604041
    p2: bd164508a77652e6
    p3: ff1656ed94e5a426
    p4: 729e1f4fcee5e60f
    p5: 70b6876aec3f5097
    p6: e05933db596b33b1
    p7: 71a04ada14806ae3
    p8: 32d7d3f5a14d9483
    p9: 398590833519b868
    p10: 288319aafd2c7461
    p11: cfd589fa32d27050
    p12: 0ca253574de83aa3
    p13: 3678b3c37af831fe
    p14: b1f7a2b152201a99
    p15: d344c70a716b3cc0
    p16: f09d1e6f9bb66a48
    p17: eb68c91a34dcd423
    p18: 4453ba3101fa8bb0
    p19: ee364d96142cac7d
    p20: b7a8eabb8ad3ffd1
    p21: 537af8f28f226b15
    p22: 27410025bdb9e6c1
  extensions/shards:
    input: 02ef40c2872048e8
    ids: 32 5 37 9 8
    embed: 93c52f559d114d60
    ln1: b9f2829e1aa512fc
    q_proj: 9f238aa21ca51fa9
    k_proj: e2e31a5f95635cf2
    v_proj: 360de21fe2732329
    q_rope: '9315842591269824'
    k_rope: 88784c3d7a30d621
    scores: 06545a3b87767c4b
    probs: 5719d7bc1941d91a
    attn_out: f62c35184941f948
    o_proj: 7b03b6d930cdd99d
    resid_attn: 4b25707cafe0f60e
    ln2: 01c7834350f65770
    gate_proj: b04c5a55113b8a59
    up_proj: 8e44593d5118d8bf
    mlp_act: 423835c5e9763f2c
    down_proj: cdf211045bad1049
    resid_mlp: 915dce482b18e24f
    final_norm: 2a689636392553b3
    logits: 027c2bcee331a59d
    first_layer: embed=f33157 ln1=64420a q_proj=841932 k_proj=316db1 v_proj=fc247e q_rope=d644c1 k_rope=62f73d scores=57b4cd probs=aead64 attn_out=35e613 o_proj=d46d9d resid_attn=768d3f ln2=bd8054 gate_proj=480bca up_proj=32a527 mlp_act=5f817e down_proj=d26082 resid_mlp=e48658
    step_logits: 2ff61a20a5357616
    generated: 24 1 1 3
    argmax: 4cc729c3da8f0a456e0ea7939009f0bf4701354cc060b49a99a0e759839fb520
    witness: f7250cd5eecd21be598f70233c5816be95bffef539c737725d9fbd549f31db61
    p0: 2acccc31fbf1dbfa
    p1: fb24de4358481307
    p2: 28bf22875117b54b
    p3: b6d163c85f28c019
    p4: 0dc7e0a5e40bfbe2
    p5: b0f7fbf22b246157
    p6: 00d061dfd0c2e807
    p7: e5d516ecf489e173
  extensions/stop/at-once:
    input: 854ba2f82b992005
    ids: 3 0
    embed: bdf2cbef811c7db1
    ln1: 6667a0fe46ae324b
    q_proj: 9e4e397dd3af332e
    k_proj: 9d125acaf05fe6b7
    v_proj: 169caff80a7db723
    q_rope: d36588da9907eece
    k_rope: 581957b6005fbe98
    scores: 8ba1a110082fced1
    probs: 0701495a52dfdece
    attn_out: 2d628402ed8e1603
    o_proj: 0e692967d67af45a
    resid_attn: 1cc52878025280f1
    ln2: d7bc8d0fc7480179
    gate_proj: 1f8e7433e9a080e4
    up_proj: 9f4d181f04c007d0
    mlp_act: f362c2ff6cf63b02
    down_proj: 0a13ade5e2f7f615
    resid_mlp: a5058e1a84ca71f5
    final_norm: f388a44c3a4a7c15
    logits: 8c63524f881e2913
    first_layer: embed=bdf2cb ln1=6667a0 q_proj=9e4e39 k_proj=9d125a v_proj=169caf q_rope=d36588 k_rope=581957 scores=8ba1a1 probs=070149 attn_out=2d6284 o_proj=0e6929 resid_attn=1cc528 ln2=d7bc8d gate_proj=1f8e74 up_proj=9f4d18 mlp_act=f362c2 down_proj=0a13ad resid_mlp=a5058e
    step_logits: 82f129e8e6dedd86
    generated: '0'
    argmax: 82f63b935a385c7a6e1176aec3307db0df131cd469b491b666e01d47d91a02d1
    witness: d65f3933b5e682269ba8fa54a12c9c662a816d25e2136ee46685bc8d8c455dd9
    p0: c5132f4b1357b686
    p1: 781ce9f1dd03bca5
  extensions/stop/by-a-later-entry:
    input: 1fb14713db00dea2
    ids: 3 0
    embed: bdf2cbef811c7db1
    ln1: 6667a0fe46ae324b
    q_proj: 9e4e397dd3af332e
    k_proj: 9d125acaf05fe6b7
    v_proj: 169caff80a7db723
    q_rope: d36588da9907eece
    k_rope: 581957b6005fbe98
    scores: 8ba1a110082fced1
    probs: 0701495a52dfdece
    attn_out: 2d628402ed8e1603
    o_proj: 0e692967d67af45a
    resid_attn: 1cc52878025280f1
    ln2: d7bc8d0fc7480179
    gate_proj: 1f8e7433e9a080e4
    up_proj: 9f4d181f04c007d0
    mlp_act: f362c2ff6cf63b02
    down_proj: 0a13ade5e2f7f615
    resid_mlp: a5058e1a84ca71f5
    final_norm: f388a44c3a4a7c15
    logits: 8c63524f881e2913
    first_layer: embed=bdf2cb ln1=6667a0 q_proj=9e4e39 k_proj=9d125a v_proj=169caf q_rope=d36588 k_rope=581957 scores=8ba1a1 probs=070149 attn_out=2d6284 o_proj=0e6929 resid_attn=1cc528 ln2=d7bc8d gate_proj=1f8e74 up_proj=9f4d18 mlp_act=f362c2 down_proj=0a13ad resid_mlp=a5058e
    step_logits: 82f129e8e6dedd86
    generated: '0'
    argmax: 82f63b935a385c7a6e1176aec3307db0df131cd469b491b666e01d47d91a02d1
    witness: e476561d4b25e516f354d033cd5a7b6daa5896f59bab5c0f143aa6295923f0a0
    p0: c5132f4b1357b686
    p1: 781ce9f1dd03bca5
  extensions/stop/never:
    input: 7875767588b236c0
    ids: 3 0
    embed: d3fa22c3e0d54881
    ln1: 008778fa0afdc2f8
    q_proj: 5b6bb0fc5e411cf9
    k_proj: 6473bacd33c7dad3
    v_proj: 3dbe207e84bac7e2
    q_rope: 43ebffac86aa7736
    k_rope: bdb99ca69a83a0cd
    scores: 5b14dc12ce4a2b58
    probs: 1e6ab92d3a8e68e9
    attn_out: ed528263bd13bec5
    o_proj: c1e51b4a2679cf3e
    resid_attn: 51bfaa9fa01d0c1f
    ln2: cd7c6350a18b5fcc
    gate_proj: 6f2fbbc9f022d9a6
    up_proj: 87f470f6ac2c4f87
    mlp_act: 0c84205db9a8182d
    down_proj: bff0823bd37111f6
    resid_mlp: 793020b60b846b5a
    final_norm: 7745d133fe7d9315
    logits: 0ee49fe981493b68
    first_layer: embed=bdf2cb ln1=6667a0 q_proj=9e4e39 k_proj=9d125a v_proj=169caf q_rope=d36588 k_rope=581957 scores=8ba1a1 probs=070149 attn_out=2d6284 o_proj=0e6929 resid_attn=1cc528 ln2=d7bc8d gate_proj=1f8e74 up_proj=9f4d18 mlp_act=f362c2 down_proj=0a13ad resid_mlp=a5058e
    step_logits: 80baf459edfd538d
    generated: 0 0 0 0
    argmax: 59a6c3af3a6e8617e6c2d6ea144678e03a1c8a2f8ffd5c21ac372b4ce42211b5
    witness: 881d13367d7244f6ad8962f52d1d7d1cdb5a3793cf232fa6b7eede9815f3df65
    p0: c5132f4b1357b686
    p1: 781ce9f1dd03bca5
    p2: 2db594b903d21d4e
    p3: de698f93784bca45
    p4: 4459a1481ea477ae
  extensions/types/f16:
    input: cb1368de6badd8d1
    ids: 8 23 14 30 12
    embed: e8cc8e8fcc0801c0
    ln1: 399ef88aa1674320
    q_proj: 87b2459c982b9a88
    k_proj: a4604b4d39a66e22
    v_proj: 11de5fc6cd6f1318
    q_rope: eea9478bd0bebbbe
    k_rope: a1bdee7eb3ed146a
    scores: 282aa8d9c0af8c91
    probs: bfd9cb30d64003bc
    attn_out: 22ffa43a47bef86d
    o_proj: 22f615996b4fefc5
    resid_attn: 02de038823100cb6
    ln2: 7e7b11654d7c384b
    gate_proj: bb026013f4d0cd39
    up_proj: b81b73d53af4f100
    mlp_act: b49604be4e58adcc
    down_proj: cb6c70bdb53f5461
    resid_mlp: 8512a97453e12c3c
    final_norm: b8789a331a6fce35
    logits: 6ffe37b1402acab9
    first_layer: embed=5d2ccf ln1=8cded2 q_proj=6bd265 k_proj=9303ca v_proj=5f9dbd q_rope=820f72 k_rope=d0afeb scores=1fcc76 probs=e74f0d attn_out=43862e o_proj=6710b3 resid_attn=7da178 ln2=c1992e gate_proj=6cd4a1 up_proj=66a1f7 mlp_act=2516ef down_proj=6a69e1 resid_mlp=1d4357
    step_logits: 03ac79205f21648a
    generated: 9 25 37 21
    argmax: 5dc8f1feb332bb0cdeb79b467ca8790a3da7252341001d0f138c3f9791205750
    witness: 4f6719cd28c44dd0cb9bc4f6faef3473fa92f04bc525b11c8c1472d18b546ffe
    p0: c7cf4bd7a2cc3239
    p1: 7cbd7be07c4621c6
    p2: 0aaff2e1af7cf3c7
    p3: 8d38e7682554943f
    p4: 52871e1f99dae4ae
    p5: 63ea2874033498bd
    p6: c8bcb4b2e1ece639
    p7: ef48bb737ca0d88c
  extensions/types/f32:
    input: 4009d9645e4ca2e7
    ids: 22 6 18 29 33
    embed: 5588fdbf9db004a1
    ln1: 20c5ab52bf5d3981
    q_proj: fea8bc051ee00dc5
    k_proj: 82875519c8c696f7
    v_proj: b5a5a6286b3a8e8a
    q_rope: 341d58abe7fb7c36
    k_rope: d0a8e5f12776266e
    scores: 9325a22711d9e085
    probs: 15645c72db5cc24e
    attn_out: 5a222855d9b09c92
    o_proj: 7410c43485d0ee57
    resid_attn: a5efbe53b7e05fc1
    ln2: 003ab11543e370ba
    gate_proj: 650a92bac8bc6360
    up_proj: 151cc7b9a896f964
    mlp_act: b3e05b7a8aae54d7
    down_proj: 2065d87f4809a684
    resid_mlp: d60658c21f2ac9c7
    final_norm: 6eac5642295da6d4
    logits: 5a52c81b364d913c
    first_layer: embed=9771e8 ln1=bbbff7 q_proj=ec428b k_proj=411a93 v_proj=2dcda6 q_rope=3b4ee8 k_rope=4a63c0 scores=c75092 probs=0d1a3f attn_out=5cfa78 o_proj=1db71e resid_attn=37cb03 ln2=687b5e gate_proj=7626c5 up_proj=dc0267 mlp_act=79c015 down_proj=e99a05 resid_mlp=127b6b
    step_logits: b94948aa8960e49c
    generated: 27 1 14 11
    argmax: 927c7b97598ebfc4e81bee3bf6a763ed3efdaefdb5864fba573cacbe0bcf85d9
    witness: a7b34a49cbc2b9aaafabbeb04b73516583e3f9e44cf7b8d29e116d557dd12ab4
    p0: 2eb91369b933c294
    p1: 87f328a785acdd5c
    p2: 8a23d6d0e44612c4
    p3: ac1d74320bde43e3
    p4: 2e3456d96a1888f7
    p5: 0855c05ba54d24b7
    p6: 01ce4718b9334f4c
    p7: dfd36f440a2f0a8a
  extensions/types/mixed-types:
    input: 0890f8cb04fc17f7
    ids: 39 37 20 14 16
    embed: c5fe54c18ca62609
    ln1: 3f9572157b673e51
    q_proj: 11a65ec516e70064
    k_proj: 50b49711a628aead
    v_proj: 5d0908d4f1c6035d
    q_rope: 4608707fbd32c9da
    k_rope: 2a4541d8ac935ff6
    scores: 2480fe98d968877a
    probs: a745e844f02b2d20
    attn_out: b4b3f4e0e399794c
    o_proj: 27edae841c651919
    resid_attn: 45f3101dbc8b133f
    ln2: 3c57bb3688981957
    gate_proj: d87d5ed2d90d3c38
    up_proj: 8a485d6e0bd4254b
    mlp_act: 2d5a03782581c59b
    down_proj: e1f1a529e951dffa
    resid_mlp: 1e1861ee89838551
    final_norm: a55085c1107f9c0d
    logits: 5c27a10e8a14b05e
    first_layer: embed=8932a9 ln1=6c47ab q_proj=0fa3fa k_proj=9e7fdc v_proj=67453a q_rope=0cf5e8 k_rope=fdd8f6 scores=0a610f probs=e4effe attn_out=ffb600 o_proj=1042df resid_attn=b2c390 ln2=fb186b gate_proj=b093f3 up_proj=dadfb1 mlp_act=b09c98 down_proj=51cbe5 resid_mlp=5de3ae
    step_logits: 3061b54072deafac
    generated: 4 35 9 0
    argmax: cd748f917893e581734ef1e5948aa8ecb6c2e1889f0cc0a0bceb80fdff791339
    witness: 9b10dbe3d19696a0736413cc7cbde5f8e31a496dd07442c479cdfbadc0ed65e1
    p0: 35db22871d246f75
    p1: 1bfddd221eaa988b
    p2: f00d373049642484
    p3: 12dc3dcba4005750
    p4: febff91bc7b2bf06
    p5: fba81d26cd4f804f
    p6: e586254140d9a6af
    p7: 8a84edb46ec65b2c
  extensions/window/listed-windows:
    input: 964193f96de19920
    ids: 20 25 35 12 16 4 4 19 36 24 32 11 14 39 16 32 12 21 21 0 31 7 1 11 37 35 3 29 12 4 25 31 10 28 28 3
    embed: 8f75ec23fed9c8d8
    ln1: 486fe148e9fc3bfd
    q_proj: ac57a5b48421d6bc
    k_proj: 00b9f887820dfa99
    v_proj: 857a4237c914fd20
    q_rope: d6a1be772bb78cd1
    k_rope: 1cdee46138101196
    scores: 66aacf0babf8cf73
    probs: af024b723dfc3db9
    attn_out: a3d32bfeb3291d42
    o_proj: 9ec6c4efc4a4f147
    resid_attn: d658af81a1121734
    ln2: 2d04c8c480fb293f
    gate_proj: fa5240046452190b
    up_proj: 7183f729a52ac2b0
    mlp_act: 391426d48db20d79
    down_proj: 377aa30121e881d5
    resid_mlp: 9546262609f4df08
    final_norm: 70e5ce0ce8b61540
    logits: 20c3bf8499881138
    first_layer: embed=b4310c ln1=108fe4 q_proj=812a33 k_proj=9bf978 v_proj=4da372 q_rope=f2f0ce k_rope=211ec7 scores=214d0e probs=74f0f4 attn_out=d5820d o_proj=4703e5 resid_attn=f5df52 ln2=835f4a gate_proj=84aacc up_proj=3de9dc mlp_act=02b554 down_proj=cb55a1 resid_mlp=7d2b7c
    step_logits: 1ec88ad23a1262bc
    generated: 1 9 23 16 17
    argmax: 6d764a9f64b944b68a600b0ad690afc8f04eaf78bd9a6f2e4d4f8f43f58bb3f7
    witness: b57328d9f8b6aad2bbc0771dfdecdf3f06ece260b9da2b754454f1ceb14942a1
    p0: 6003d9a70c9018df
    p1: 9dc9eb4ea19d8ef8
    p2: 14ea2daf71a7821e
    p3: ba8978ce4bfb872a
    p4: 4160ba1c1d0b7059
    p5: 6076f36d770056fd
    p6: d5682a84e1a9cb8b
    p7: 52453c8ac2e2a2eb
    p8: 951395559cb6ff05
    p9: bcf45e4f9c255b60
    p10: e7c7007f8693e002
    p11: 131ece090d94e692
    p12: e8393449413eff67
    p13: 21bf309b1080d0ca
    p14: cffd61f9572b9caf
    p15: 0b835fa58968ee63
    p16: f16ebb3722f3c35b
    p17: 8b53dadf51ab48bf
    p18: aac29ba6a0e1420e
    p19: 359be1e18dded2ff
    p20: 8f75804738e40126
    p21: 85f243d12a02c19c
    p22: 17ea3b4f90325865
    p23: b3d9e9c3106c0a18
    p24: 7b297c86fd68da5e
    p25: ddb29990a9c203c8
    p26: 15419b0b51454ceb
    p27: dd4d73e91c99f150
    p28: e033bd3f075de300
    p29: 663cec4340ec8604
    p30: c4799ea84a58d4f1
    p31: 15ae85d97e2b4a6d
    p32: f166c66b85934bc9
    p33: 9d96b94b7e2855b8
    p34: a70fd2622ddea238
    p35: c232aff73c600e75
    p36: 444aa9485894dad8
    p37: a796f1f8c4d64e83
    p38: 0f6f4859601adc9d
    p39: ca7f777f3fa279fd
  extensions/window/upper-windows:
    input: bda163f012313c96
    ids: 26 22 19 36 8 32 20 36 33 31 15 13 15 8 21 37 4 35 8 6 28 39 19 36 27 12 6 10 39 7 1 8 4 9 37 2
    embed: 8e7a653fb63127df
    ln1: 713663f998fd9734
    q_proj: 6148ef8dc85e66f9
    k_proj: 327ba24bfe1abd6a
    v_proj: 6efca9c858e55cc2
    q_rope: 81cc67dd2a47465e
    k_rope: c88a78e9767c2122
    scores: aeff3bd5ac989cf3
    probs: a3f33647fff83acc
    attn_out: b1c7509c98065794
    o_proj: 5f1264a1bc262efc
    resid_attn: a8d06551f15f2f86
    ln2: 9de5a4a3cb44b5c1
    gate_proj: 1edbff9022768f2f
    up_proj: 952a742417ecebe7
    mlp_act: 4fbc22f215aab7bd
    down_proj: 166105d36c077c73
    resid_mlp: 17c1b352277660ae
    final_norm: 6c45f54ade86421f
    logits: ea7e09854803c667
    first_layer: embed=d13d1f ln1=55aceb q_proj=090546 k_proj=a90e13 v_proj=a75905 q_rope=695ddf k_rope=8d1e77 scores=998017 probs=145b83 attn_out=36e39c o_proj=2b6419 resid_attn=eab370 ln2=f6473d gate_proj=73e2b5 up_proj=59524c mlp_act=82cd64 down_proj=e75e4e resid_mlp=4df2bd
    step_logits: b6ac2994ab198fc2
    generated: 38 28 28 28 20
    argmax: 7448613b6d15046da4b96d929ac641daf5b9129ca54ddd34eca54e138d8c58ec
    witness: e39b9c3341c8ec110dcd33c0c122aea6f9e974cc8499c772db18c156a58a16ca
    p0: 4781e8c9b8f8e0ec
    p1: 5dc1effdc104c15b
    p2: ffe25af4a0dcfecb
    p3: bee85134ae3f847c
    p4: 921b292aa633be26
    p5: b74617ca2afb94c0
    p6: a23a4248a6343dea
    p7: 7265c907368531ac
    p8: 1271b923fe47978b
    p9: 2d8ee6b8e5eedf45
    p10: a264e070a4ab7225
    p11: dee69278c6083bc2
    p12: dc3f99cf40d17520
    p13: 33e9d76120587751
    p14: 83b708ce3383b492
    p15: 1c642cad5bf275b1
    p16: 1ace61e2b75f1207
    p17: 1e263c5e47acc121
    p18: 721b1eca5775d609
    p19: 04f29b6089142d00
    p20: b43670c26ec230f4
    p21: abcc45c4854bff14
    p22: 1022819351e5e5db
    p23: bc5687b3d09e57c8
    p24: 73c47e54b414ac1a
    p25: 20b10461df11e213
    p26: b95f942d2edb8f32
    p27: a65b877933342f0a
    p28: 31ce17b15c693b54
    p29: 90d3282d96312e1d
    p30: 5af490ac517e5b4d
    p31: 036d2cf9d45c6f28
    p32: 8b34b02cb8ecbe36
    p33: 07de248b6d92294f
    p34: 83df91e55dddc454
    p35: bd23484d340c7b71
    p36: 8d17e582b72d7b39
    p37: 0cf67b1a01d17b14
    p38: 0528c01be06d4249
    p39: 43a752a6bffbdcf4
  extensions/window/window-2:
    input: a7019d4848a91eca
    ids: 29 19 17 25 7 0 36 11 12 38 30 22 3 22 0 4 21 34 2 39 20 18 10 14 2 17 37 22 2 16 10 14 10 16 8 26
    embed: 481602adef6a328e
    ln1: 75905a4a8836d621
    q_proj: a23539bdcc0a509b
    k_proj: 1ab572eb9898b1bd
    v_proj: 000a23dcb722b845
    q_rope: 46661554aab514ad
    k_rope: aaa3859996d4c97d
    scores: 0ec391e8004aab03
    probs: ee00c8a25532eb9b
    attn_out: 42a312fe77a9aa11
    o_proj: 01383bb79ab82209
    resid_attn: 839fc18a676020dd
    ln2: 2f169d0562498455
    gate_proj: 53109668152c7e57
    up_proj: 526a46131bcc7aa9
    mlp_act: 572e5d2f4a1a4822
    down_proj: 39e13157b424af14
    resid_mlp: 3771893b5c751aaf
    final_norm: 9f4954fcd3926575
    logits: 7449e3cc8ac78036
    first_layer: embed=f8bd6d ln1=453d37 q_proj=3560f8 k_proj=dc43cc v_proj=28e046 q_rope=59080f k_rope=d424b7 scores=11698e probs=ee59b5 attn_out=cad5f6 o_proj=97a37a resid_attn=6ab2b1 ln2=d25f76 gate_proj=7e5153 up_proj=62fdb7 mlp_act=0bafc0 down_proj=7bec2b resid_mlp=4347f0
    step_logits: a834661eb5ba0018
    generated: 16 0 16 25 0
    argmax: 666f7e837b2c0f34c4f9551edd001b989afbbec9094b50c893c65d7b59e9c46e
    witness: 0109e9f37bb97afc68e4afc6c0680317083ddb74963f4763c73b4da5d989b8c1
    p0: ce02fc344b3b3169
    p1: 8601a1958664347f
    p2: 359ee839ef15a3dd
    p3: b8c5548bab082858
    p4: 944fb247b5095a00
    p5: 3d7a61e85999d340
    p6: 401991742fabbe17
    p7: b05259126cdd06c3
    p8: e270e66d226b5303
    p9: c18378bc237ae436
    p10: 9b0b5b54d7da2f63
    p11: 890a9b9f20814dd8
    p12: b5da0fbfcbc31c27
    p13: 55c46d70908763ed
    p14: 68bc2c54fabe13d8
    p15: 637a6ea291150e2b
    p16: ee17e1d0f33cab53
    p17: c033240401926ee6
    p18: 9e3f5be0d7d5b1f5
    p19: 6b893b491cc241f2
    p20: d76a0449b7d3d8df
    p21: cf1e52314e8077a4
    p22: 51a20f84ff36dce8
    p23: fcf41e7a4c90314d
    p24: 0c213fbc96cb8824
    p25: 87654dab5099c5e2
    p26: 8af0a756c8be62d8
    p27: 52b3f1e50eacc9c3
    p28: fae98ced1c08284e
    p29: 7945e1aa9b6b8cae
    p30: fda6877b3000465f
    p31: 553d3f10bdda712f
    p32: 8932a1f73e980c55
    p33: c84f8db21768d4c0
    p34: 14a139b34143ad89
    p35: 6b5326b067b189ad
    p36: 42111a52a26fa3d5
    p37: 4a8d737b91a57b6c
    p38: 604edd5539a0e1e5
    p39: 8bfcec6cb650fbed
  extensions/window/window-33:
    input: ca252c9ba8829fa5
    ids: 22 3 9 14 22 13 18 2 5 17 27 34 23 8 29 29 16 0 25 15 25 1 4 6 15 9 19 21 37 15 15 6 17 23 29 13
    embed: adaf0e580754d85f
    ln1: 5516145e5b2a6d61
    q_proj: e042708f4492b861
    k_proj: 12223f0f6d259b76
    v_proj: b3eb38185a024a45
    q_rope: 9293a2ec07c80968
    k_rope: adbe7379d3e0e9e7
    scores: 9ed07dc8aa60d3f6
    probs: f7619580386e03cf
    attn_out: 8a1f87d01a5b2c78
    o_proj: 903480b048721110
    resid_attn: 091863da9eb06bc0
    ln2: 0c112673869d9fae
    gate_proj: 6ced1787069ab71e
    up_proj: 577d559e09c662b2
    mlp_act: fd19bd39506933a9
    down_proj: f7308efc595da65e
    resid_mlp: a029f522d73ac88e
    final_norm: ea4912e6db3899f2
    logits: af2a6d813f393591
    first_layer: embed=a39417 ln1=187f22 q_proj=6c662b k_proj=f9bce4 v_proj=8a3e5b q_rope=44c265 k_rope=68eb27 scores=4c788e probs=1c82d5 attn_out=6c2e10 o_proj=136dbc resid_attn=ceebfd ln2=431ab5 gate_proj=65c555 up_proj=a75821 mlp_act=6b3915 down_proj=f56e6b resid_mlp=6b738d
    step_logits: e3638352be082d0d
    generated: 22 23 22 23 22
    argmax: db9e8aa6139982d985f81189655e721413713a1abea651b0738f200547d5d072
    witness: 538f8b23a35ca92de273658ca67447c455eabe8623f4b4ee4768ceec3c911db8
    p0: 1c0deef8b5e7dea2
    p1: 90c01da7d1ac515e
    p2: 04e9af205731abbd
    p3: d45557c06a8d1728
    p4: 5f17feec4dfcbdf6
    p5: c9c23f29f2295b79
    p6: 7de5e3048992f5dc
    p7: ba6c7a2e57f35530
    p8: e8d6ab4caa018808
    p9: 342ca7102a11974f
    p10: bc680112806a135c
    p11: 12d3e69b0e482b9b
    p12: 2b3b7b18ab0dee35
    p13: ba62b6afa10b53bd
    p14: a0d9e07ea076a0b9
    p15: 37605ab9b92dd67a
    p16: c9a09b69ea2dc181
    p17: 0bb929a12e786642
    p18: 3dbeedd16a0cc7b3
    p19: 55df070b77ec07de
    p20: 5b87f3410cf27181
    p21: e2425106cf6dcfb6
    p22: 2c95639c838e9a95
    p23: c3b615a315e6be6f
    p24: cd292d2aaa11596f
    p25: 40f99b16168cac5a
    p26: 309b3914533e323d
    p27: 24b63a8d1192c29c
    p28: 44260e7ffbb95339
    p29: 5bf0a2d3e09b8be6
    p30: 6e0e3c486c4213bc
    p31: efbd6b822d927ee6
    p32: 8eb5d95b5aceea2e
    p33: 6acb09d7e62f1898
    p34: a1a7aa5d10c6d40b
    p35: 987c80b57092e927
    p36: 2bf90b5bf7dc55dd
    p37: 6c5f4ea0f402ce74
    p38: 7908592d4655cdf0
    p39: 754420d69d244d3f
  families/gemma2:
    input: d94337add99df10a
    ids: 8 3 36 36 25
    embed: 83e6f6510408abbd
    ln1: e05dc6007fed364b
    q_proj: 5795f81f4fd53230
    k_proj: a3375a783beb175d
    v_proj: 6f639686f4d93d4f
    q_rope: 6821f4f7d6393df0
    k_rope: 34465f42eec9873d
    scores: 96c1436206ec69c2
    probs: 3d998dee30b662e0
    attn_out: 705d741c0223a911
    o_proj: f95d0cd1c54febfb
    post_attn_norm: 0fab57ba1a2caaaa
    resid_attn: cda6f5b62e51aa22
    ln2: 82a436b51ca9f17a
    gate_proj: 1b98ca5554b9492d
    up_proj: d7db43af3a7a75b3
    mlp_act: 7f85d6cb2f0564d5
    down_proj: 8b54a594257261cc
    post_mlp_norm: 592bf102cd0ba6bc
    resid_mlp: edee7fdd484c80fd
    final_norm: f474d95fe4c6dcec
    head: f356ed418ce7b3f1
    logits: 77c5254d215b801e
    first_layer: embed=55b1b2 ln1=6e21b4 q_proj=7179f2 k_proj=beefa4 v_proj=45955d q_rope=437521 k_rope=8eb808 scores=d5d9d3 probs=c0014d attn_out=58781a o_proj=19ec9f post_attn_norm=8cf207 resid_attn=e8830a ln2=4f3fc5 gate_proj=1d18ba up_proj=ae6f29 mlp_act=38ade2 down_proj=93f785 post_mlp_norm=3fea37 resid_mlp=d0434c
    step_logits: 91994ef401afe9d7
    generated: 17 33 21 35
    argmax: 845b30ad413e4b8e90627127dc99ecd91c74834b1374bf1d7ddfb89bc1cb4ee7
    witness: 6dd1fbc56e278af1fea0ecde40db563795d617b6bbc7df1cfd6fceac0f624cca
    p0: 9824e1061044c962
    p1: 79a022d70a22020e
    p2: 5351fb5b4cf42b67
    p3: 5ee9acae5cd1f810
    p4: 816cecaed2941ba8
    p5: cd85d4e2e0aa60ba
    p6: 30c684bf89582822
    p7: a781d1dd2451eced
  families/gemma2-scalar:
    input: 8e47fdce8c9281a7
    ids: 1 8 20 20 0
    embed: 032505f8920c628e
    ln1: 8d2e307929ef35eb
    q_proj: 591b7f616c82df62
    k_proj: 932387699162792a
    v_proj: adb756709c892581
    q_rope: 52286455f4addff9
    k_rope: 81b3ecb817b5ec0e
    scores: 5cc4a4189301d89c
    probs: 5f7b250acabab230
    attn_out: d3b64514bc470ee3
    o_proj: 49636e3135f75923
    post_attn_norm: cecfa53140c69862
    resid_attn: f01e8073cf48ec74
    ln2: dd3696948efaeeef
    gate_proj: 857ccf109740d428
    up_proj: 5bc6b75762e430ad
    mlp_act: 3dcd5d8df3da900b
    down_proj: ae5579a60c4be4ba
    post_mlp_norm: 3eb2ba35c80c4f04
    resid_mlp: ec5cfb42fd522d7b
    final_norm: d76b1c02d56a2c03
    head: 6ccbeb329338a978
    logits: ba899cad09dd7853
    first_layer: embed=860b22 ln1=fc9e49 q_proj=8f41e4 k_proj=e2ec72 v_proj=bc7952 q_rope=61c78c k_rope=109af7 scores=55907b probs=237509 attn_out=926902 o_proj=402ada post_attn_norm=3d5fbb resid_attn=7bca9f ln2=287dcc gate_proj=21e6f8 up_proj=ebdbf8 mlp_act=c860ec down_proj=5b54a6 post_mlp_norm=2517e9 resid_mlp=d28ea7
    step_logits: 1bcf9e22c9472cd3
    generated: 30 19 31 27
    argmax: 896021709abec03452a53c57e4150fabb288e09715888f0e0d9925ed8f2357e8
    witness: 384bcc80d09abff44672f7cc42c247a0998a4b244439c440b8fac1e843c04074
    p0: e16572cb666f12ec
    p1: ef6533fc76418906
    p2: 468f20b3cea0181c
    p3: ffa7738c37b98c07
    p4: d6ab1bdf5e6362e0
    p5: 36cbc1137ec7dc15
    p6: 3c3654cb4fd1b0bc
    p7: 796f199678c8b1fe
  families/gemma3:
    input: 2b3a3eac8395992f
    ids: 28 34 19 36 3 24 24 8 31
    embed: 3edb25132dd8bad6
    ln1: b78245b5fabed06d
    q_proj: 67fcac3cf22cb75e
    k_proj: 534a7a418f613831
    v_proj: 5d9d12b54303e0fa
    q_norm: 3445b90be8107600
    k_norm: bb559d20322a02e2
    q_rope: 37c16a4797bd1a00
    k_rope: 9df52272d763d87e
    scores: 6138efd2ebfad387
    probs: 531d5b9915f5c35f
    attn_out: 3b033e03f862b5ad
    o_proj: 9d780ae7c243637a
    post_attn_norm: 5df58ab3ca8af148
    resid_attn: 1d48241a3c5c665a
    ln2: b5a5b32a7942a7c6
    gate_proj: c0ae46dd3ee9c56f
    up_proj: b0406f70e69b79fc
    mlp_act: baa1680bd71b6e07
    down_proj: 0f2d6114c3d93c45
    post_mlp_norm: 685efa405544921c
    resid_mlp: 476b574f39b41f75
    final_norm: d4b3cab2275b2481
    logits: 8cfde0fb9774e3b9
    first_layer: embed=d0aeb1 ln1=5e556f q_proj=1445df k_proj=d03b48 v_proj=0073d6 q_norm=46e358 k_norm=a2a99b q_rope=7d2505 k_rope=6e1f01 scores=2fb7b1 probs=f98300 attn_out=4c73ef o_proj=5dd98b post_attn_norm=5212be resid_attn=ecd805 ln2=6a8442 gate_proj=887555 up_proj=e0daf8 mlp_act=db7a3f down_proj=15d16d post_mlp_norm=52af8e resid_mlp=8247ec
    step_logits: 91009ca02d9829b0
    generated: 0 33 8 8
    argmax: cb5898e90586f874f3fb83ddf1fe749c9d82fa36b0d2e6929663b60d0ce81367
    witness: 17b868adc20b2130cf0b9d8efc970c7b5833983d52b4f08b0a4f9f5ab6d7e83f
    p0: 730fcb1d57d79e5e
    p1: 5fbc05afcab057dc
    p2: 5d9e53baaac67b3e
    p3: e9aa5bd68aca5420
    p4: 7f1ab93f268f74be
    p5: 0c9f5b98e1e3967c
    p6: dd5c28996c068960
    p7: 156dc35283f76001
    p8: 4ce223d2e08fc2ee
    p9: ac1a8ecfad186666
    p10: 4e47b9039580e7de
    p11: 3d02a1dde3e3dfd6
  families/gguf-blocks-of-256:
    input: 284a77980c011130
    ids: 26 13 20 34 32
    embed: 554f1cc79fd8cead
    ln1: 06bc0c271b3c210e
    q_proj: 1fcc0be662243d08
    k_proj: 0f96afaf624ae6c8
    v_proj: ed747ea57dfaf30c
    q_rope: 41d6fc2e648fd3ca
    k_rope: 2edea4707a867ba0
    scores: 94392e44a350a7cd
    probs: a000fb17ee94506c
    attn_out: dd97e049d6bb1989
    o_proj: 8999f409829d0b8f
    resid_attn: 21735e89ca81baf9
    ln2: cafcef180a951b1c
    gate_proj: 6f960033dab37243
    up_proj: d94518d2a9eeb87b
    mlp_act: 28c88cc46595c0c1
    down_proj: c7b4a2932e54cc75
    resid_mlp: 1e0e928265edbc7b
    final_norm: 70547654123d26fd
    logits: 4315e9b49053ca6b
    first_layer: embed=4aa545 ln1=fff495 q_proj=e6758e k_proj=597216 v_proj=b92322 q_rope=3fda38 k_rope=604ae4 scores=e442ab probs=9ce2ec attn_out=4aca01 o_proj=aef874 resid_attn=864591 ln2=09d91e gate_proj=ffab15 up_proj=be61eb mlp_act=8ea1b5 down_proj=fe0b34 resid_mlp=d06dc2
    step_logits: 3004bc710184adc7
    generated: 32 32 32 32
    argmax: 6ab8cd7fc70504ab6f4c43cac4e36e92f251c42c7e0ea32c801deb84e7522a53
    witness: 61935c2bff30f773f2e204ff80d2c25772b163b23da0d6a848087d91b8a7e9e1
    p0: c1e9d0b2d7b6ba18
    p1: df8c15dd603b3217
    p2: 06a7b0aef270a815
    p3: 5101a2ab726461a4
    p4: 4c64595688ca39f8
    p5: d0096a2d319f5ca3
    p6: f13bbeba9ac0d8ce
    p7: e8ba5cb665818355
  families/gguf-blocks-of-32:
    input: cf3830adc198f62a
    ids: 39 16 27 8 38
    embed: 063cc82d08a56e68
    ln1: a68abe7e9ab5b343
    q_proj: e8131c1088862b72
    k_proj: 0ddd99f7063c8d77
    v_proj: 6b042b3c7fdecb3b
    q_rope: 72d2e630e6f7ccfa
    k_rope: a2718c8e5bbc538a
    scores: d16c20330d053774
    probs: 3d0cd85019398b05
    attn_out: 0d633b5d06fc7e53
    o_proj: 24058f8afaf8f16c
    resid_attn: d505394fe39edcce
    ln2: 2fa631ecbb3de35c
    gate_proj: c410aea1faba1273
    up_proj: 021dc9c08ca6fbf7
    mlp_act: 4b6bbbbb57a72569
    down_proj: 6ac1760be8191d46
    resid_mlp: e586246659e640ad
    final_norm: fb21fc08022377e6
    logits: e7a2d6f5a9b34dd3
    first_layer: embed=d330b5 ln1=38c8cf q_proj=922644 k_proj=eaccc3 v_proj=12c9f9 q_rope=1a7fe0 k_rope=46f482 scores=78967f probs=462731 attn_out=39ef87 o_proj=4e9f03 resid_attn=c9a66a ln2=51b9fe gate_proj=4cda32 up_proj=d927bd mlp_act=8080aa down_proj=945b19 resid_mlp=9319a4
    step_logits: 9bc0627919972465
    generated: 29 41 9 9
    argmax: 72802436e6a364cf47151cc6fe5cd00a0496baa71933285f9d4e39c77f57fd5e
    witness: 401014c49580a49835f5d32ac42541a392025e0be7ceff13ef5f78463e6044f3
    p0: 648daac16eb23b07
    p1: f9ec11778de5180d
    p2: 48361f38f10e91e3
    p3: dbdeec18f943ca42
    p4: dbcf838fe08191d7
    p5: f42ebb35326d9cf8
    p6: 2692a79854a2d3e2
    p7: d8546127ff11ce55
  families/gguf-experts:
    input: d2cbf748fe894fdd
    ids: 32 0 21 33 15
    embed: 5eaf9522b5b17337
    ln1: ee6254110b0cabf3
    q_proj: f8215849f807f607
    k_proj: 37e2e0967d0715e8
    v_proj: d4f6390805a822c6
    q_rope: 970e08504921e078
    k_rope: 420f1dc07670a86c
    scores: 5c5c1a0a2b003d8d
    probs: 080dd5758eab92dd
    attn_out: a7d639e813ccbacb
    o_proj: 471cc835923a12dc
    resid_attn: e9e131ada2acce34
    ln2: 43f013c29e447358
    router: 164317f35472c343
    route: 2c9f4766f4455ef0
    expert_gate: 17b6eaf888ffdf5a
    expert_up: aa9fe75b28cfc23b
    expert_act: f75b35c37de92ddf
    expert_down: 3e38acd96c9fcafb
    moe_out: 7ac83e1e1fec982a
    resid_mlp: 9f6dea385b504fb3
    final_norm: 8b3aaac30d097d53
    logits: 892a9f7bee682725
    first_layer: embed=a97c06 ln1=0af9f4 q_proj=b6951c k_proj=db9793 v_proj=06db81 q_rope=0b7dd0 k_rope=06dc47 scores=286789 probs=f3bc49 attn_out=76ea7b o_proj=28f876 resid_attn=7507c9 ln2=c681ec router=6e0378 route=e30228 expert_gate=dec7e0 expert_up=d19a1c expert_act=93e469 expert_down=18d9c6 moe_out=3b9915 resid_mlp=eccd1e
    step_logits: 98235acf3f1b313a
    generated: 5 7 39 39
    argmax: a37e06d3dfdf12e234226faa9fff2cf990d77ac25c5a55f90a1ab10d6cb5d263
    witness: 99b8972932b687056cb41e9852ca9362d626bb5ef80a3895392e81611c920ccc
    p0: c5eae5d4dc1e93e6
    p1: 7f384d2ef2751006
    p2: f0a7fefd32ac08c2
    p3: a598e8eae941291f
    p4: 1d07e730952b4582
    p5: 79a10115b8112c46
    p6: 50b98c2af5a4c277
    p7: 9da3e98b2599b2ba
  families/gguf-floats:
    input: f27ceba51523ca35
    ids: 22 17 0 17 21
    embed: 07b36901c9c92bef
    ln1: 8f5883811746cb7b
    q_proj: c7b00cac85d69683
    k_proj: 26eca04b27ffef28
    v_proj: 73a6050e84d005ff
    q_rope: 7fd772824d10c486
    k_rope: 147e62ebeb23ad9e
    scores: b678a0ed044d775b
    probs: 0ebfd467f7543341
    attn_out: da197997681ea68f
    o_proj: 44b201b93b3cf3be
    resid_attn: 453d812b5bef026c
    ln2: df3b490ad9609f8d
    gate_proj: 0932d8786aa6f8ad
    up_proj: c52076ca343974e3
    mlp_act: ec25645b54b392e9
    down_proj: fd461f854e05b897
    resid_mlp: 26d6f3b92f86a412
    final_norm: e15e12605374d804
    logits: c361b7f2f0c1d26f
    first_layer: embed=e34724 ln1=0c65bb q_proj=eb06ad k_proj=ec9186 v_proj=3ca527 q_rope=5bba3a k_rope=d6aa32 scores=e4181e probs=95d5b3 attn_out=6b0619 o_proj=ba1fc4 resid_attn=613de5 ln2=74edca gate_proj=d3875f up_proj=9119ca mlp_act=2873d9 down_proj=61bcfe resid_mlp=694038
    step_logits: 5653d8296533c388
    generated: 33 35 23 3
    argmax: 9dba4cb5728965cd3bc49af47c6a0631c5f9f1c801615cd7d5f9e851d7ebbd19
    witness: 3108a723e31fafe1f05a59591ea33ec08c577aab31ea9e6171ff37463f6eb95f
    p0: 2c060d40780bd2b5
    p1: cd709d5421a521a9
    p2: 8f46c3918de63679
    p3: aad9cceb0c2aef82
    p4: 7b0e827dc372cd97
    p5: 89c8eeb0f677fbaf
    p6: 9336bd6278cd77b8
    p7: 01a45abf3a90f026
  families/gguf-long-rope:
    input: 2438e1f4707361cb
    ids: 20 34 35 25 0 14 25 21 32 12 9 9
    embed: 9521fb36ee6e64ad
    ln1: 08bc565a199b11c2
    q_proj: 89322c565b794f39
    k_proj: 2336d1482bf5a8ef
    v_proj: 39df63e8c0997ee7
    q_rope: a13f5df33b47c525
    k_rope: 9be15cc7a6572b65
    scores: 90880bea83a6ccd8
    probs: 32e6fe2576a145a8
    attn_out: 4fb0345753bc6651
    o_proj: f77300be552c09b7
    resid_attn: 3057b39a4803c23f
    ln2: 29ffd819dedd2a7d
    gate_proj: 3be272993ed2f85f
    up_proj: 4fd264bb2d266593
    mlp_act: ffea57b2162ed02c
    down_proj: 87f2fae5bad57ee9
    resid_mlp: 3cc0cff8dd1d4179
    final_norm: 6bba26c8bcf1e061
    logits: 95a067ca826ce4ca
    first_layer: embed=3acebc ln1=8fe5a1 q_proj=6153c0 k_proj=757a2d v_proj=42636e q_rope=f1a439 k_rope=87b623 scores=18f2ca probs=f18496 attn_out=141559 o_proj=7c2553 resid_attn=394d16 ln2=bf1328 gate_proj=011f4a up_proj=b5478e mlp_act=9da7cc down_proj=0498ab resid_mlp=776428
    step_logits: 7a89cd7340eb1854
    generated: 30 13 10 37
    argmax: 51a1972bd934ee31a1fa4c14264586886a2eef50bf4ea95d8fdb15c4014f81f0
    witness: 7211f11fc71d6ae1d0e91c76e26cb9ebb6d31ad5f6339979e3a3c2e70e13c29c
    p0: 0754354ecd8c2cb8
    p1: 5afb5d81d2969005
    p2: 884db8bc152c3e07
    p3: 0d45bdcbbb439ed7
    p4: 1531eebce4a9f2aa
    p5: 27c87adb4cc010ee
    p6: 5411cd40a8c0ebd5
    p7: 858303635e7cba92
    p8: 698425c669112757
    p9: deeb8b72ae926689
    p10: c5c4c5e588bf9f97
    p11: 5f5283214451e51e
    p12: 1e145f3d39dabbec
    p13: bdaadd9cb5cf4dfe
    p14: 837ad87ee57976c5
  families/gpt-oss:
    input: ecd203aae05a6b50
    ids: 33 22 32 27 31 16 36 15 21
    embed: 1d56c7bcaade301b
    ln1: 7c07a467d5b3d251
    q_proj: d19b30c06a8f10e9
    k_proj: ea0b8888fa9e92ef
    v_proj: 550a0af5507bcb34
    q_rope: 32762d1021d12aa8
    k_rope: b9519ae2ea2ba6d3
    scores: b6c8b8e783f7c088
    probs: bffb505ef16024a1
    attn_out: de91d0953feccd08
    o_proj: 5073bb1687e41864
    resid_attn: b19f0b7c57f3ba7c
    ln2: 5ecf25c13a9b3e6e
    router: e5ce804a40755d81
    route: e0a5c964789a8e01
    expert_gate: 680fb58ece0aa009
    expert_up: f3163d60a48a3076
    expert_act: 3f19342b4110127a
    expert_down: 00c56f503abc6198
    moe_out: 9c88bfc0f044fd3f
    resid_mlp: 4b8cdce28947a6f9
    final_norm: 0edfbe88a54d355c
    logits: 56e79890fc3422b4
    first_layer: embed=8fd4bd ln1=214dfc q_proj=6952fa k_proj=e18209 v_proj=c92528 q_rope=b4b994 k_rope=1e89e4 scores=a2436d probs=78dd3b attn_out=0351fd o_proj=3e5279 resid_attn=a92dd5 ln2=328c7a router=d65bf5 route=b6b362 expert_gate=d86c84 expert_up=8a7e05 expert_act=cfba42 expert_down=925b74 moe_out=6ba1e8 resid_mlp=1f1c9b
    step_logits: 132d0748a9914868
    generated: 2 34 28 28
    argmax: edc36b7d917b7e7a9edb66015aedc4cc7b8985bfb147a0d22ebd1e2428a5995e
    witness: 0f9168e063642a5b624ce6376be86e9ac18258843f90838f64c38cdfae492696
    p0: ddb35878bfbc1f43
    p1: 720958e63c958d22
    p2: 5339331e8cfd7de5
    p3: 930e724b7c9597fc
    p4: fe30699c9e545fef
    p5: 2b4eb234baaaa113
    p6: b39cc0ccc5b31a2f
    p7: 1205fb023f3b18f2
    p8: 72bf11b47e14ad1f
    p9: ab8f7be1babe383c
    p10: 0c80ded2f530012b
    p11: 5b7cffcff11beb20
  families/gpt-oss-mxfp4:
    input: 1ee04b0633107306
    ids: 14 14 27 34 5
    embed: 6719012923d38da5
    ln1: 4f4633f2963bc259
    q_proj: f8ee6c7b61c7192f
    k_proj: 2fc29520f6ade348
    v_proj: f5c7acb827ed1a81
    q_rope: b33fd85eaf891ae9
    k_rope: 069fecda3c5f5606
    scores: 22c20846f4420b21
    probs: c36351bf82268ad4
    attn_out: 01f56b39639b2738
    o_proj: 96a0fd59a0391704
    resid_attn: 033719490eda4b6c
    ln2: 66760580a192a85c
    router: 64e276d671ea5ad7
    route: 02807c78166f20d9
    expert_gate: ee207c21453e7c4f
    expert_up: 9f6a1716a6452f58
    expert_act: 0a847d6c6040efd1
    expert_down: 5d2862526cd1ee2b
    moe_out: 11625fe432b43043
    resid_mlp: 08561334182b9e51
    final_norm: 5dae508089817166
    logits: 9c45b9e45161d6f4
    first_layer: embed=f32a43 ln1=fabd93 q_proj=556f66 k_proj=3255e7 v_proj=57613e q_rope=7f2ad1 k_rope=41db85 scores=40db93 probs=147ccf attn_out=0d5be3 o_proj=b10b56 resid_attn=5a095a ln2=9c2330 router=dab262 route=7c976b expert_gate=1c35ee expert_up=1ca554 expert_act=f7c8db expert_down=9f51c4 moe_out=c1148e resid_mlp=659bd8
    step_logits: 43175abf96c778eb
    generated: 16 2 30 16
    argmax: 33b706c68b7dfeadda2efe19415f27fa891dcc3f067ead0eecfd345e22ae2da7
    witness: 9c46dbaa18e301ec424fa6cb5191fea3d94e534fca10676f1fdb8d757049c120
    p0: 5ec05d622fabcefe
    p1: ec22943962c47622
    p2: 3165bb26d8116737
    p3: 937b9a2de25182bf
    p4: 914b33b6923f910a
    p5: 4a47dee7babb93ba
    p6: d6e19827f4b561fc
    p7: 4171d938b3b5c73e
  families/gpt2:
    input: bf8739edb247bb60
    ids: 21 17 39 26 18
    embed: ad5d778ac606c063
    pos_embed: c4961c9c766adf55
    ln1: fdd386ce5d62cbf2
    q_proj: 559e170037ea386c
    k_proj: 8763ad3991c4c0f7
    v_proj: d929d73f68c61edc
    scores: 400726e30e25dcf8
    probs: 73feb033b066e07a
    attn_out: 78e150c017f530af
    o_proj: 1b8d0d86f1e0cc6d
    resid_attn: 83bb7a8b87ac450b
    ln2: 12c4e62725ddbc7c
    up_proj: 55daccf0989de1f6
    mlp_act: f75c4c9ce62defb6
    down_proj: 64d7f0ee676257a0
    resid_mlp: 542004723f64e101
    final_norm: fb37cf33fd12c4e2
    logits: 8f869f6ededad3de
    first_layer: embed=55e216 pos_embed=acff31 ln1=c946fc q_proj=d9e3ca k_proj=fe0ab3 v_proj=3c0c03 scores=8021e4 probs=822c55 attn_out=2f1e0a o_proj=164c1b resid_attn=67dc73 ln2=425f27 up_proj=f22917 mlp_act=a97d83 down_proj=a50028 resid_mlp=0d15cd
    step_logits: a97cd050a8b8737b
    generated: 28 12 26 26
    argmax: 8be959943f0a4e2e6cb62ba46c42e3a7bb272d86c66e253ff43f162049d8126d
    witness: b8e99f2b3f11029125b7cf6868cfbfb6375563e69c1d458a7eb33953383f155f
    p0: e0d7b3b0b4ee509d
    p1: f144eefac26e13dd
    p2: 656388870a5ae154
    p3: 6b3064d88308ce74
    p4: b4fb7fae968c8395
    p5: 3abb8523e846a8ed
    p6: da5f393f700311b7
    p7: fc045535c7bede63
  families/gpt2-erf:
    input: f420efd1337802f9
    ids: 32 9 28 2 39
    embed: f136eb9dada64364
    pos_embed: 2a2af1fda9401496
    ln1: 0aaa1df48be13956
    q_proj: 8bd72928cf92a66c
    k_proj: fc2bd5942f60403b
    v_proj: d520b9cf7c3f761c
    scores: 727889725b9d2293
    probs: 507b6ba7696a593c
    attn_out: 78c2f9c3cf12ddb9
    o_proj: 8ad631ab88ef93dd
    resid_attn: ab0c889621f83521
    ln2: ad7947344b9dff3c
    up_proj: 831652b2c36bf8a6
    mlp_act: a26c7e37d9e38aab
    down_proj: cc8c0d8b5dc2734a
    resid_mlp: 0f188e07d6bd9b2a
    final_norm: '5238299017313e87'
    logits: 37934176163df52a
    first_layer: embed=eb116d pos_embed=3d4b0c ln1=e6b6c8 q_proj=518459 k_proj=70f679 v_proj=7953fe scores=4f71fa probs=83c820 attn_out=97e7ba o_proj=9de0cd resid_attn=8deda6 ln2=d8d1f3 up_proj=bc288f mlp_act=97d3e2 down_proj=14b7f3 resid_mlp=6e9c50
    step_logits: d6359cefca246276
    generated: 39 5 31 35
    argmax: 2d5dc63f3ae4698bd6a1102e3511858f32a628fd962ba8035dda49c0755f1acf
    witness: 4860528083d81940c44dcae88a9b0287bfc29c9fb5debeb1c9582fd3ae6135bb
    p0: 0c4e4122569f4cad
    p1: db269da0fabd2e01
    p2: 19c3ff8fafa14532
    p3: affe71f9e8b661fb
    p4: f65247d945f6e3e2
    p5: 312e76f9bd2b91d8
    p6: 66f4ea3163eb52a5
    p7: a02d8b8b2e4fb1f3
  families/granite:
    input: 11465234303f67cf
    ids: 27 30 30 0 37
    embed: 71de9908ff6838ee
    ln1: c673a17e10af3d60
    q_proj: 59513d55945a3de8
    k_proj: 3906be39d5ad3613
    v_proj: 97401faf80654070
    q_rope: 471ad8f35c55bd57
    k_rope: bdc24b30fa8095df
    scores: 4dfde659b2a03047
    probs: b4b7f37c112a0e23
    attn_out: 40ac2f30d22193b3
    o_proj: e2b5bf8c7f6f0205
    resid_attn: d70cf62e59328cc6
    ln2: 95afdb67df61e0fb
    gate_proj: 1d4992efaf245b23
    up_proj: 2e277f4f68bb2412
    mlp_act: d3e190cc3e6574b0
    down_proj: 72b3e205e06ea305
    resid_mlp: 9c08617e6c613e8d
    final_norm: 859aacd7e5d7eab3
    head: 696500536807e8b8
    logits: 8924d490d2fb9f3b
    first_layer: embed=7e2f45 ln1=ca27b7 q_proj=586c26 k_proj=0b8cc5 v_proj=5cb363 q_rope=d8e21c k_rope=fc3029 scores=d29503 probs=59ce1b attn_out=9f7afc o_proj=e144c9 resid_attn=467009 ln2=5a9ba4 gate_proj=d2c516 up_proj=11d3d2 mlp_act=60b7fb down_proj=094ddc resid_mlp=c01523
    step_logits: 8b244495dbf1e2a4
    generated: 5 24 24 24
    argmax: a53b31fd4868e9ee3a06f2949ba78782d3b96afc431ad8a8df661201a950edce
    witness: 323f955e5a23173dc885ad57d315f4713bbc98f0570813a3d1e49057c06fe809
    p0: 5361f8effc1042d0
    p1: 1703a49f5d9609dd
    p2: 41150b48524dd566
    p3: 0f46ec79b6d3fdbc
    p4: 234f3899d2b06d94
    p5: 60fb7dec4fbfe51b
    p6: 4f2e331b028b123d
    p7: 1312a35ad770285a
  families/granitemoe:
    input: 686a0168c063313a
    ids: 21 25 7 33 35
    embed: 27695a492e0a8931
    ln1: 581979838254e5ef
    q_proj: 55c13e925ccc76f3
    k_proj: b6ccb4b2358d709a
    v_proj: 0315e99f684f15c1
    q_rope: b48ac469e43ba359
    k_rope: 688f58aae237d657
    scores: 92eefa06a02681bc
    probs: 86c473d01c587ebb
    attn_out: 659321ffecd8b030
    o_proj: 93d4002c2a975f87
    resid_attn: 475cd14b06eea5d2
    ln2: 9c0ede16e547473e
    router: 6b778187b94db170
    route: d89eeb575a58cd1a
    expert_gate: 876187bedd1ab63d
    expert_up: d9bf2acf0737d532
    expert_act: caba75557e70201b
    expert_down: aaf6baee5a0321c0
    moe_out: f176b36bb3f9e894
    resid_mlp: 53f8d03331a51ff1
    final_norm: 4d541737d7401456
    head: 7b6adbd5d131220b
    logits: 394c185d49ed0dad
    first_layer: embed=05c5b6 ln1=9aed70 q_proj=219f33 k_proj=ac769d v_proj=00aaae q_rope=f53029 k_rope=d7c43e scores=aaaf05 probs=d20bad attn_out=646646 o_proj=c45118 resid_attn=b179f5 ln2=44894f router=533a38 route=9d96b8 expert_gate=75bf7a expert_up=eeba73 expert_act=bd444c expert_down=4159e1 moe_out=ed9e2a resid_mlp=471044
    step_logits: e05c6f101b726bab
    generated: 35 27 15 15
    argmax: e33069119399d31ae773196b5bb4d5ecb248f03a5b38d5f0bbd6d208da7afbbd
    witness: 43a28d67938d0080fe4d9a040220e7326d89baaa5d8d5959c19173b79b2d459f
    p0: 18249ab67c3eb965
    p1: e767e344660a7ca9
    p2: 939796e1a0f407b0
    p3: 2461950932fad206
    p4: de6c3d7827ce2921
    p5: 61b671ea2d7c97bd
    p6: 5b361191facc3674
    p7: ca44249a2b4e2471
  families/lfm2:
    input: d0a0acec2d70d384
    ids: 31 0 27 38 22
    embed: c40a5f7b8b2c58fb
    ln1: 5951d03f450d6822
    conv_in: 6d19e0eed7eecd7d
    conv_b: 78ac9dab604a1a86
    conv_c: 6bccbbbb80be8b94
    conv_x: 8380edf14ccb0862
    conv_bx: be0215f2c84544d3
    conv: 9a6b607d1f16cc8d
    conv_gated: ccc678e7fcbc792e
    conv_out: 28e679b46b86356d
    q_proj: b69d24a50ace02cd
    k_proj: a0a540fce237f2c3
    v_proj: 05052101be56e501
    q_norm: 99abe8ad312f2e96
    k_norm: a334c604db9f803d
    q_rope: 5e7b3c8409d2b057
    k_rope: bd5c8f202453ca60
    scores: 38620340309c4e59
    probs: 385f978737ad05f3
    attn_out: bccc9978688a6966
    o_proj: 1ed3c36a12da188f
    resid_attn: 6e36216d3adc9e3d
    ln2: 10ff27cbbe355fee
    gate_proj: f02d2bb88b599124
    up_proj: 1ca6cf159b6df02c
    mlp_act: a51f4fd29d4bab6f
    down_proj: 923f8b1743bfefa5
    resid_mlp: d1d4c854dbacf578
    final_norm: 7ccce0cc374aae6c
    logits: 840d86ff985f7305
    first_layer: embed=920769 ln1=d778aa conv_in=a03bd3 conv_b=494593 conv_c=76b471 conv_x=c6ac88 conv_bx=58d5fa conv=4a5b28 conv_gated=6c0dae conv_out=70657f resid_attn=c1095c ln2=545277 gate_proj=aa07c1 up_proj=f6ee48 mlp_act=12da71 down_proj=15cfd0 resid_mlp=58dfa4
    step_logits: 175dcf6fa156114f
    generated: 24 19 13 29
    argmax: 1e77bb99fc200bd2c079ec9250e5cbcd57f5be345e4ea17e606108e4f6f845a8
    witness: b8ea2bcf569c0f2841d1485defd802788274d5965e4415630aa0c3f7e73b65db
    p0: 5128b0cb0e696773
    p1: ef5e6ee92a2b494a
    p2: 2854b7777538f571
    p3: 3eee8272c87d605c
    p4: 2bcb5b61f92a0315
    p5: 89b68e4c23e5bb72
    p6: 34a84c28a6a3c7a0
    p7: 78620acc12c66460
  families/lfm2-old-keys:
    input: 9727346cba643468
    ids: 35 0 0
    embed: cc7746e61690b789
    ln1: 2538ecf9c968f504
    conv_in: fa3ee45d16228004
    conv_b: ef2ee6d1ad006d30
    conv_c: 95d5848909eb2b9c
    conv_x: d5c35c9dc0b5036c
    conv_bx: 11326e2c48d62e95
    conv: 7ec7f16f870ebc73
    conv_gated: c6612a8f899dcd00
    conv_out: 55612195d7bdc873
    q_proj: dfd6ed08196b58ad
    k_proj: 1063af2da8ca7ff7
    v_proj: f82360cd449abf03
    q_norm: c7cb4206b5eefcd3
    k_norm: 47141973bb2b93e5
    q_rope: 492e1a6f82d8587a
    k_rope: 0bd7939e3ccd5cfb
    scores: 0c9141191ae83d23
    probs: 42d99e9a574ba77f
    attn_out: e4cc67356a9049c9
    o_proj: 07a5efe5addad868
    resid_attn: 929854b34ddd63da
    ln2: e8ece2142c64cc1e
    gate_proj: f352fa2dcab924a9
    up_proj: da988d45cd500400
    mlp_act: daec9f2f75d84d2e
    down_proj: af1f4286c9a53ce1
    resid_mlp: 54b8ca817ea359df
    final_norm: 894d8b6cc3ee7577
    logits: 3cf6222142b03c46
    first_layer: embed=29fe70 ln1=12e39a conv_in=5a0d7d conv_b=253e72 conv_c=0d6e24 conv_x=59963c conv_bx=22bc41 conv=f35616 conv_gated=07a20c conv_out=696f47 resid_attn=49492f ln2=c8bd80 gate_proj=676ae7 up_proj=ac6e4b mlp_act=fe23a9 down_proj=1b23e8 resid_mlp=0f78e2
    step_logits: e0dc0334687ea307
    generated: 30 31 30 32 35 11
    argmax: a2811df7af31d60148ba37d6482351fcd054cdc412b77bdacc0103c73846da9b
    witness: 28e109d4eed48a77f58195e5ce42b622e593a2b19b0717122345cdc37db3d11f
    p0: f4181180cdbba825
    p1: cf2ad453d10096d3
    p2: 7ec83c34886456f8
    p3: f909fc0ab7d141bb
    p4: fc7b30d810fa3874
    p5: 7c6878591083b01c
    p6: 56721789d7d817df
    p7: f21e24fc08dd4ec8
  families/linear-rope:
    input: ef32526d0745b736
    ids: 12 3 36 25 1 6 2 14 11 14 4 8
    embed: 01e740af03032c3d
    ln1: 8e0a17aee8b3cb0c
    q_proj: bbea5252497f77cb
    k_proj: b500d3ed1ee7fb56
    v_proj: 91e423c3c06a3159
    q_rope: 303d0903af41c6ac
    k_rope: 37c739e1db8a3b68
    scores: b31045af81e7fa3a
    probs: 61c27ab77d0a1672
    attn_out: e51c300057ed6a74
    o_proj: 8569a7a89d484592
    resid_attn: 5941c23e99eef1f0
    ln2: 74e96c4edb49cbf3
    gate_proj: 71e71f5e6d026d67
    up_proj: 5575244a9479fca9
    mlp_act: fd733cf8bf75d24c
    down_proj: b26b7bcbcc5afecf
    resid_mlp: 569bd974dd0a4e8d
    final_norm: b4d44583037a5c40
    logits: 91dd5bd02e1e31b7
    first_layer: embed=7c5b78 ln1=3c5b05 q_proj=819ba7 k_proj=dd62d6 v_proj=b97020 q_rope=3587c6 k_rope=44880e scores=b38b4c probs=85f813 attn_out=05a18e o_proj=4a4b4f resid_attn=a3e3c3 ln2=dcffe6 gate_proj=32ac49 up_proj=d4885e mlp_act=37ee8f down_proj=c0dd89 resid_mlp=a2ec52
    step_logits: 4a0d65df6083d5e8
    generated: 24 8 24 8
    argmax: 7bf734f6c8283b9964b9641653e7c1db84bcafd45448ee49d2e82909f787114b
    witness: 5a77d5a11305bb6f1593622c4ab2742b26c6165b36d5943d8c6cd67b6b031018
    p0: dc8f3fcbdf4f900e
    p1: d62f74cc39a1473d
    p2: 4593476c0f28e0d3
    p3: a324208ccf501f1c
    p4: c87cf9a4fa8ca1cd
    p5: c24b961d7741b5d8
    p6: 501181dcedb507ef
    p7: 1d75fbe4bc7073c5
    p8: 964c49c0eb86a3f8
    p9: 65b0214cfe52a364
    p10: 4d95be832a3837c4
    p11: 30298c96a45c9fb2
    p12: deca4ce6046c3bac
    p13: ffc2993fdfab1e28
    p14: 9ade91673968d4d3
  families/mixtral:
    input: 68b58e9c19db6ada
    ids: 3 20 31 5 37
    embed: e6eb9245f0d9508f
    ln1: e9231e5fe0290999
    q_proj: a6af6da7725883e2
    k_proj: a76f1f8a6cbc1fbd
    v_proj: c108259096cfa6c1
    q_rope: d545e9bf61e56e34
    k_rope: 646adad3bc06a2e9
    scores: 6372d10297bba3de
    probs: d77c42cdc13b61dd
    attn_out: 3464365af8765135
    o_proj: 6c888c2809fa3705
    resid_attn: 9d7840616e45728d
    ln2: 3b83e08004601904
    router: 5cc447a5ed868b93
    route: 09aa1c9ab809a95a
    expert_gate: 485345a75ff15b70
    expert_up: f37ff59b1f72f9ea
    expert_act: d42fb100ffa0d522
    expert_down: 62e798ce2087fe43
    moe_out: 23fd7e9352d21f41
    resid_mlp: 921106edcc513c2e
    final_norm: bb016aad701fcc4d
    logits: 19de7415a079d5c9
    first_layer: embed=e2ac5c ln1=eacf3d q_proj=985a7d k_proj=8b3e20 v_proj=0068b7 q_rope=7e59fb k_rope=df6662 scores=d0bc70 probs=ce6754 attn_out=8d595d o_proj=f2f8b8 resid_attn=88f48c ln2=b06757 router=0b87bf route=52b418 expert_gate=76d354 expert_up=b7ddf0 expert_act=397591 expert_down=2e55ad moe_out=451edd resid_mlp=dee299
    step_logits: 528e0ea6da74b1ea
    generated: 14 13 38 14
    argmax: 201d4f416574aeeace40ca649690271ee9561e9828eade4c13a3b5b87a51e626
    witness: 552a1c7a37e5afa33ee36de807bc5663a7cfac5e2bdbb0e4245ed26bac65d2c2
    p0: e49b8c092932e3ea
    p1: d6554e270c51ef16
    p2: c1320516c0ef76d9
    p3: d8a5b8c485abd368
    p4: 0078c3df536c4248
    p5: 929001c894485c76
    p6: 7636391809ab1a7f
    p7: 8b61077191ea4be3
  families/phi3:
    input: 1f1d75dfd623b0b1
    ids: 27 8 20 23 5
    embed: 613426c79a44b5b8
    ln1: 5884221fe281697c
    q_proj: 54d0f1ac9c5f5bc1
    k_proj: 288741172500fb46
    v_proj: 4588f29159ec7362
    q_rope: 3f07e0f55cb4fde8
    k_rope: 8bf894a4c1bbe867
    scores: 097c20db2c0736a0
    probs: f70c5d3e363fa754
    attn_out: 4b8adb2be2186601
    o_proj: 7e0cda41b71ae8e4
    resid_attn: 601d4699b7bb16aa
    ln2: 170d9a89e9829166
    gate_proj: d92560a59ea05eb9
    up_proj: 385592f5ee93070b
    mlp_act: 1ff786b682f5c789
    down_proj: 2f2c906081b7ed42
    resid_mlp: 2e66392df1096861
    final_norm: f01e33b4b7e68360
    logits: 04e4e8c7a17e9174
    first_layer: embed=c1d3ed ln1=e2695b q_proj=e3d06c k_proj=8491ce v_proj=748d61 q_rope=33a47b k_rope=615113 scores=1ba7b1 probs=ad2ac8 attn_out=ab9a7b o_proj=eeac19 resid_attn=f5aba5 ln2=5032dd gate_proj=71b1b6 up_proj=53d20c mlp_act=ce6fe7 down_proj=55c6f2 resid_mlp=5cb578
    step_logits: bdcb274f0e201a24
    generated: 15 15 15 20
    argmax: 0faa9c8339e87c9ccd1c5cde8048d601582411a21a22fe4d85ec62bd743aab77
    witness: 2676e5b4a0d21d15a1fe33b7c4b8b667662eb01852c6fe93c5dfb0f99893283f
    p0: d9be9a08f0dbd6df
    p1: 7ab58554f501f175
    p2: 70768a83d6c920bf
    p3: 178ec3d9a2597af2
    p4: c70cc04e2aee9f4a
    p5: 74658eb794b0a513
    p6: 167bc25782d6a6ad
    p7: d4819c2e6b6d5302
  families/phi3-long:
    input: 2f74feda2cfd0869
    ids: 21 16 26 0 1 4 18 4 28 23 26 19
    embed: d6a7e63705de588c
    ln1: 6b813edceca9e42f
    q_proj: 2970ef2cf3f56792
    k_proj: 37fba100a66e5595
    v_proj: 49f6f66ab9497719
    q_rope: e20d13d90b2b4b33
    k_rope: 334bade84a866d05
    scores: cccb4ac0518c0f0e
    probs: 920e6da5bd9fb656
    attn_out: 81ae69110e73ea1a
    o_proj: 810e940a0c79e685
    resid_attn: ef0978f722d73953
    ln2: 873ee74a1a550e35
    gate_proj: 3a45415dc27c29a3
    up_proj: aa47781b6df8c5ad
    mlp_act: 5b5ea7246dcab07d
    down_proj: e041cdeaa4a29d1f
    resid_mlp: 4db902deab5ade2e
    final_norm: 095d88413fd327e3
    logits: 243b432b49c294b4
    first_layer: embed=d1a15e ln1=738225 q_proj=1edc4d k_proj=29f1cc v_proj=429981 q_rope=031f7e k_rope=f01e27 scores=f894a3 probs=064bad attn_out=beba0c o_proj=7ead2f resid_attn=819e83 ln2=ce6718 gate_proj=c3a119 up_proj=069309 mlp_act=dbc688 down_proj=5e3fd6 resid_mlp=e0603c
    step_logits: 48462b6b25654a7b
    generated: 18 24 24 0
    argmax: 8a7e3bf47bb4c30c64d3c0969e7bdca88fed61d65914eca117faa9e27746d371
    witness: 72e1b6ac8482355f29f387ff1be87251fd79e0c25ea0f1f049d01060125b3f04
    p0: a4822a42ddc0aa1e
    p1: e162b491c2c133e7
    p2: 8152eb0c6c03cad7
    p3: 2517ef18e1b53365
    p4: 5afba8b1f08cdecd
    p5: 5a53fa26a3a499e7
    p6: aa920835328b83c8
    p7: e5e14bd6135adcc9
    p8: 4e63f031677f1416
    p9: 6de43016fcdef3ca
    p10: 2380cf1f23111af5
    p11: dfa5af5f0b95b8e7
    p12: 28b1e5703ed4d249
    p13: f779fe7a89b48402
    p14: 5f6e2fe0a5bf6ea5
  families/qwen3-moe:
    input: bc76bc7d47c534cb
    ids: 15 11 15 26 27
    embed: 294a901fae5e1313
    ln1: 77e9f265a7fc4d6d
    q_proj: 028379a2ae967700
    k_proj: 594ee6f6b67427ea
    v_proj: fe44cea7ab3672ee
    q_norm: a8724883851d2821
    k_norm: 6a8216952608d01a
    q_rope: e68f018b10fc902a
    k_rope: ef821add5c682c5d
    scores: 9498cab9c07ce1d3
    probs: dfa6bdb74a2fa6dd
    attn_out: 2b6cb74b43643794
    o_proj: 819b72a8ebe779bc
    resid_attn: 444e66ab4081ae80
    ln2: a741cd07607a20ff
    router: 67c1efcfe696be2d
    route: cfff32aaf7c677fb
    expert_gate: 8edc7a0e7624078e
    expert_up: b97962542fe488d2
    expert_act: bdb2e4898cb664a2
    expert_down: c211d42a5faded1e
    moe_out: b7739a214ff15df7
    resid_mlp: 323a852eeb4f4a38
    final_norm: d3a9c119e37aa2df
    logits: a20b4094ff1e2980
    first_layer: embed=b8d458 ln1=dd2bcf q_proj=c4c0ee k_proj=5f3727 v_proj=9d66cb q_norm=ed130c k_norm=19a4ba q_rope=a9eef5 k_rope=4f8ba6 scores=95803f probs=b189cd attn_out=80023b o_proj=f7af55 resid_attn=31130e ln2=c63848 router=294d5b route=5e204b expert_gate=198636 expert_up=f45de7 expert_act=fcf71e expert_down=45dc95 moe_out=69810c resid_mlp=dfaccd
    step_logits: 0ac23ddb6e6229fa
    generated: 14 18 14 18
    argmax: 38165e740a8660ca5e6ade33aeae31a6daa60e677f95b3ef335d27b4c4ec8c4e
    witness: 92de2fde278c6a0a7d59acafc91a36151f2876bfbf4deef523494b46a377eaf4
    p0: 32712a5aa2b79a98
    p1: 6c2f49cb48afc504
    p2: e8a8f5d037968e11
    p3: 0fb84fdb7795d9d9
    p4: b8aa78be13ce9301
    p5: 51ee25871c107ed9
    p6: f37042491faa4979
    p7: 4909204bda0d8b0a
  families/qwen3-moe-undivided:
    input: 31690902488ad0fa
    ids: 8 26 21 17 26
    embed: 05f4f3d0f21cacbe
    ln1: fe7f8551b6766177
    q_proj: dd183ff86c502c77
    k_proj: 080960c6c8dcf66e
    v_proj: 1dc30db4de9ec91b
    q_norm: 6fcae94e388d7844
    k_norm: 9ee879b9d28ad5dc
    q_rope: a55b39e84e31f308
    k_rope: a7a466b45e748abb
    scores: 97180ed37a8ad3cd
    probs: c71022c5e02d68fe
    attn_out: 6adf1f6d348f5348
    o_proj: e3988bbd39af5eff
    resid_attn: b9cf87452b5fb125
    ln2: acf612ebad66edb4
    gate_proj: 515f78b3743e12ce
    up_proj: 2840f4d39e379c34
    mlp_act: 24b2cb2eba3e5055
    down_proj: 2a1f4c3e87b0b5a2
    router: dac6e63cd468afd3
    route: 738ffe7ba540733f
    expert_gate: a1a732c68bf37fe9
    expert_up: e1d8ba170502d836
    expert_act: 663a7098e3669056
    expert_down: 6f4f361968d882eb
    moe_out: 6d9d23d7cfc03d16
    resid_mlp: 372be9a43f93fca9
    final_norm: 69818ed08ae4b6fa
    logits: 07a2e64bace43044
    first_layer: embed=829934 ln1=a45e32 q_proj=2b045a k_proj=9b6925 v_proj=364f4f q_norm=a7d4b8 k_norm=774cce q_rope=ebfa50 k_rope=34b8e3 scores=2edd30 probs=11bf4b attn_out=481cdd o_proj=175fd9 resid_attn=b938ce ln2=707812 gate_proj=365972 up_proj=1389a5 mlp_act=b58ae6 down_proj=fdb695 resid_mlp=cf017b
    step_logits: bea58a555f44f856
    generated: 35 6 16 35
    argmax: 085854f1982f45b24f5e0c7dd3dadebf91084214bf088472547c1780264f7b91
    witness: e6d218dc44ec65882844ac1de79c714af1c914d9675105bb3e9581610d075cce
    p0: 2d00c6759fadcfcd
    p1: 9b54d39f5cfc56fa
    p2: b6e8ffde301b0128
    p3: 0674daefe252ba65
    p4: 9df98adbb8c2e44d
    p5: 5f88af7bf41ed4b6
    p6: 713972f8b216c68e
    p7: bc1470461b1eff9b
  families/yarn:
    input: 5a7149cb9344c783
    ids: 1 8 25 33 38 12 18 30 26 4 16 2 36 0 36 39 1 5 21 31
    embed: 75cf66b96721f8ff
    ln1: ec52f148cbc668a1
    q_proj: ff8ec9eeb84c61b1
    k_proj: 5c10180daf26018a
    v_proj: dd31b69448f35935
    q_rope: 4c944aaca0dd674b
    k_rope: 0c59d0fd70a2ae7e
    scores: df188eacf915157b
    probs: d7d3670bdff517dc
    attn_out: 62141d4284a2671b
    o_proj: 9a29c03e4414043a
    resid_attn: c09418b2de488117
    ln2: a4eb81cc7475eee0
    gate_proj: aa927e12cbffdd9a
    up_proj: dfd849d0a11271c7
    mlp_act: 3c60451a356dd885
    down_proj: 7a555a713f0dda3c
    resid_mlp: 8de024432959e820
    final_norm: 51b694d1d622343e
    logits: 737ae1555a3a47e0
    first_layer: embed=040760 ln1=87462f q_proj=f278c1 k_proj=2603e8 v_proj=aefce3 q_rope=c02924 k_rope=d3a324 scores=8383fe probs=d9e7c6 attn_out=7874c5 o_proj=b9e3b4 resid_attn=5b1172 ln2=9bb38a gate_proj=7b172a up_proj=e41056 mlp_act=725caf down_proj=a72ee0 resid_mlp=924399
    step_logits: 7440cbe68f46b27e
    generated: 0 0 6 4
    argmax: f4dfb3cbbcd4b88b35ada826d26823868ad31ec37850de3acb01d82b38c1543e
    witness: ab24cb781d54ca3767dc5be981c90fcd7f5894ed311349723a8107e73d341389
    p0: 15803448d82a45b0
    p1: 5ec6a7bd76a332ef
    p2: b5ca487769881419
    p3: 9a583203ab88213d
    p4: e924c5bfb4093923
    p5: 788898e721930c49
    p6: c1e82e1f054bffac
    p7: d6c02049f20db945
    p8: b20012f82e453991
    p9: e6a7d0e51d3e038c
    p10: 7223042d0f572656
    p11: 8d9b82bd2f3c7e9f
    p12: 407b2b7a0bc838ff
    p13: 2a429c15d3077672
    p14: 965445069a350999
    p15: 14b6ecc9b12f81fa
    p16: 9c088c571e1de666
    p17: 407bb7edead9af5f
    p18: 6fb95c1114b68453
    p19: 3333dfaf3014a66d
    p20: 49105b54e1e346a0
    p21: afc59bb8a080869d
    p22: 05d5963fa3d51022
  families/yarn-given:
    input: 941a21c98a4fc690
    ids: 5 1 35 9 15 23 32 16 10 9 5 36 8 20 30 34 29 4 6 34
    embed: bd9cc920d28d53f0
    ln1: a43924d6d4614af6
    q_proj: a66c5bc2c203db7c
    k_proj: c3151d8383b9a397
    v_proj: 446b2a782a1b3012
    q_rope: 865d201a0ff05290
    k_rope: f0093af2008133c1
    scores: a9ed5c1bb19cf9c0
    probs: 6fed3838f69457e0
    attn_out: 0ecbe875b3dc248a
    o_proj: 1d819e0fbb45b0ba
    resid_attn: cc74dc1152268921
    ln2: 9c747522f30ecebb
    gate_proj: 8f5ef9afb27010b2
    up_proj: 8b3fcf79878fba21
    mlp_act: 3deb12344907fdf5
    down_proj: 2f776d3f5c7d55e6
    resid_mlp: 6b73906c2eafdd93
    final_norm: 3609c749f81087b8
    logits: f7f335b9f491a770
    first_layer: embed=50225a ln1=d75bbd q_proj=abeae7 k_proj=dd2115 v_proj=f2e740 q_rope=b0d036 k_rope=e9f831 scores=94025e probs=8ad7b7 attn_out=d15eeb o_proj=cd1f46 resid_attn=d4c196 ln2=5fc2f8 gate_proj=a3afc4 up_proj=a2e59e mlp_act=f513b9 down_proj=ae3cb2 resid_mlp=728e82
    step_logits: 0c95e4e507a597fd
    generated: 27 3 9 38
    argmax: 70805edf59a9e18cfb8d5db1817071c71ccf92f4f032e09e64841d813e7ac485
    witness: 4f70716b9d067032c98657f60bb0d72d20ef1b76c7a42d2232dcae4c71532b53
    p0: 0af574cc44c9fb03
    p1: a33dd0db1b5635df
    p2: cfa3b04254c40866
    p3: a903a424f0af0003
    p4: 15cb26f3f4c2d12c
    p5: d480b1159d41b6bf
    p6: c950e3836d26e602
    p7: 2a8453a5c1246a70
    p8: e000fd1392c33e16
    p9: 615ea312218703c0
    p10: 27ed207b15959e83
    p11: e4d0e64f3269d2d1
    p12: e6ae833c715bfb0d
    p13: 1a00ec2a574cf1e5
    p14: deed924a1a72a035
    p15: c0ccde639d989142
    p16: d574e79db0b21edd
    p17: 24e21d8ab7407a61
    p18: dfca37ea1ed3dc3a
    p19: 59135ee209d04e1b
    p20: 90375db03af4325b
    p21: 7d41dcc11c966646
    p22: 1ad2a3d244869aa7
  gpt2-124m/prose:
    input: f56e255827c368d0
    ids: 7454 2402 257 640
    embed: 64df0d63d4480ea5
    pos_embed: 8855016260afc67e
    ln1: e7eb30e608cb2c22
    q_proj: b2f19c509e16507c
    k_proj: 2b6c392b2a303c00
    v_proj: 6634c2a2d47ccdbc
    scores: c8dbca94c9c6efef
    probs: e334639d1706e1e6
    attn_out: 62e340f6fb6ab401
    o_proj: dac6a6b896d5b68e
    resid_attn: deef82673e8166b2
    ln2: 0ed714e83b9770a5
    up_proj: 72108324d9e4225d
    mlp_act: 49b547100ec8537c
    down_proj: 96be61cacb9fb7fc
    resid_mlp: ae5cefa573af9713
    final_norm: 6aa4df43c25f6b5a
    logits: 3934a1e15c023cae
    first_layer: embed=ba7b48 pos_embed=358b2b ln1=cb5506 q_proj=ba51f8 k_proj=0af58d v_proj=12776c scores=68d495 probs=3c2bed attn_out=046541 o_proj=cd1c76 resid_attn=c3a089 ln2=36b935 up_proj=63638a mlp_act=308737 down_proj=555a63 resid_mlp=aab291
    step_logits: 1a882c2c8f511fba
    generated: 11 262 995 373 257 1295 286 1049
    argmax: e758e42de8c025297434984d343d38d15124c3f7ba67fc4fcefe6c81c548f63f
    witness: a8d64b48739aaa45ce3af44e837d72928ddc6f880cf3150323d46f1f7a708b59
    p0: c9820d102a16d251
    p1: a6b642b82a39e8e8
    p2: 1c65f852c427f456
    p3: fcaf4eb55ff4a075
    p4: 744fd254650cb01b
    p5: 473e8a6c6015ce40
    p6: 2f03f2e5ce48a8ef
    p7: 2506473f662ebf70
    p8: aa1377d40f672d57
    p9: bfc9dc50b86bed45
    p10: f889d76f1e46ba23
  granite-1b/prose:
    input: f520e59494f19d66
    ids: 9297 12683 312 1133
    embed: 0568ab63d36fade3
    ln1: a9107757c3657687
    q_proj: 8ed961e91f705256
    k_proj: 41d2f65b949b0a70
    v_proj: 65d136a9e80b76e5
    q_rope: 044e5e9c43f5c196
    k_rope: b73a896ad968c8b0
    scores: 15c3fa6e957e528d
    probs: 4d702fda686ce370
    attn_out: 24e56ea31fed73c4
    o_proj: ca2d0c83485d0682
    resid_attn: e2895c2a35fe03b9
    ln2: de7ed98707f65dee
    router: 737ef55538a7ece0
    route: 3a0f7ec7239daa9c
    expert_gate: a8e2fa4d822aa7f0
    expert_up: c9b22f815d637a7a
    expert_act: 49e359b12b74e86d
    expert_down: 84410bd10c3215b6
    moe_out: 31be4bf822e72cd3
    resid_mlp: d900cac1ca49eafc
    final_norm: 42439d8aff36c6dc
    head: 7381780714add872
    logits: 6fad11fd3028cb66
    first_layer: embed=ebcf83 ln1=9a81aa q_proj=1c86f4 k_proj=f3f7eb v_proj=885241 q_rope=0282db k_rope=6db219 scores=33b92a probs=6dea03 attn_out=4c893b o_proj=72bd04 resid_attn=54a796 ln2=03b0bb router=914ee1 route=321e54 expert_gate=5326f3 expert_up=768564 expert_act=f16f99 expert_down=8be1ee moe_out=2d563c resid_mlp=64058a
    step_logits: 453fad3f394c6ed3
    generated: 30 328 312 13260 9019 30 9019 12008
    argmax: fc6c4ce602824cc02956d6095f96330973f005dd51615f4012763af4ebc354a6
    witness: 751c5c225d04eb833f4cb3599d07c76f38e7bb18814bd9e3166b7f00b481f889
    p0: 6ba3882a157a27cf
    p1: 2fa6a94501eb8e2b
    p2: 67d6fbd491e8186b
    p3: d3bf49efe967b747
    p4: 3ff96579401c0b98
    p5: 0df786c4826b49c8
    p6: b3dce7ca2657c71b
    p7: 7958e909ebaee820
    p8: f3776c1021d319e3
    p9: 7a4da4aaa209fa22
    p10: 4baae188df676c92
  granite-4.0-350m/prose:
    input: 55ae934b37b502ce
    ids: 12805 5304 264 892
    embed: 9411b6566913d81b
    ln1: 2cc7750cf5dcc198
    q_proj: 9cd18c31dc321054
    k_proj: 6226176f49774be9
    v_proj: 3477105a716effab
    q_rope: 8ecc11f31eb3e8ab
    k_rope: 94f20c92cb4ac47a
    scores: 5584d6c34c73a49b
    probs: ffa0cc6f3cd04c3e
    attn_out: 2ca7e4a72b7fa89e
    o_proj: cd44467d7a63a312
    resid_attn: 5e0debcabdd2f487
    ln2: d54e01d068e5783e
    gate_proj: aaf793f453a1c54c
    up_proj: 8856c90bc0b41ead
    mlp_act: 78352c84d0e140a9
    down_proj: 7ff409b0674e0df5
    resid_mlp: df976b7186b890f8
    final_norm: 62b253d6994e858e
    head: c03649532b4f5b93
    logits: 28f28f3487f34367
    first_layer: embed=fd709f ln1=800029 q_proj=0e25bd k_proj=917069 v_proj=a74e1d q_rope=d48d27 k_rope=6e2751 scores=fe2006 probs=e84374 attn_out=ce7424 o_proj=9791b4 resid_attn=ad7d31 ln2=cf7c4c gate_proj=259f99 up_proj=b5f8a5 mlp_act=6df3a0 down_proj=8e4f42 resid_mlp=550061
    step_logits: d786039864c758c7
    generated: 11 304 264 2678 14458 89777 1990 279
    argmax: aeffef728b8bccd79c97a66697865c39c57b44b0617cf52fbc19641abdbecf35
    witness: e5c210dc9ea3ac10d82246ba878387dedb5384106fc6567a600180bbc5360b6a
    p0: 12d98e322872c77d
    p1: 6334facd813b9bfe
    p2: cc709efa1c5b9a99
    p3: fc6afdeaddc71891
    p4: e5fb28c5b003bce2
    p5: b2289ed79306b2f0
    p6: 95dbfd406e8adee7
    p7: 8dc434e323073f0c
    p8: 56646bc47dfcb647
    p9: bc61df85c0f08546
    p10: 90b1780b1db84669
  ops/add/greatest-with-specials:
    input: fcfecbac4bf47a0b
    out: 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F800000 FF800000 7FC00000
  ops/add/infinity-with-specials:
    input: 1458aaada4c1a48c
    out: 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7FC00000 7FC00000
  ops/add/large:
    input: 2d210ce94aeb31ff
    out_sha256: 2b6f975cda4786c7d5b5216c41608670b07f24dedebf10495df192943c80a329
  ops/add/minus-subnormal-with-specials:
    input: 6f40d69d9c9d6798
    out: 00000000 80000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/minus-zero-with-specials:
    input: 8adfe645e952e519
    out: 00000000 80000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/mixed:
    input: 3751cd17195e4e3d
    out_sha256: d6631f6dcbb7e2a6651a8c1534a41d1d92a5eebfe75d8908e5765dcda88629a0
  ops/add/nan-with-specials:
    input: b363014a52ad88f5
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/add/near-one:
    input: 6c949aa12ef35e9e
    out_sha256: f1bebfa19a13a6811f3b8b66edbe5d24aeaa4694dc1e95fcb741f10165b0be34
  ops/add/plus-zero-with-specials:
    input: a48e8584a2f5a7c4
    out: 00000000 00000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/position:
    input: 2428f4007d93a8a0
    out_sha256: ae189de885e03c3b4a504606b004e343c2af598180ad95c958e440613c5e8264
  ops/add/self-test:
    input: 651b5d2b1c9d266c
    out: '00000000'
  ops/add/small:
    input: 68042fcce08f7066
    out_sha256: 47418b27792b45f2796ab935d681899dabd16725516b3d5e3f7e08e017b7eed8
  ops/add/subnormal-with-specials:
    input: 184c8071c5773383
    out: 00000000 00000000 00000000 3F800000 C0400000 7F7FFFFF FF800000 7FC00000
  ops/add/ties:
    input: 75a067095d4a9ac2
    out: 4B800000 4B800002 CB800000 3F800000 3F800002
  ops/add/underflow-both-tiny:
    input: b370cdbbeda46076
    out_sha256: e56986df65e927624d1cd781496f4f162fb89b97d4a551e136827ec804450784
  ops/add/underflow-tiny-and-huge:
    input: 41fef1e1399c02ca
    out_sha256: ec02d3b385198b30b1d272ec4be0e68c77e8cf93647c2ef64eb0b36bd9b28adf
  ops/add/underflow-tiny-and-ordinary:
    input: 222750e8671c92c5
    out_sha256: 50ad8558a6bf3b8f796e6ccb95cf5ef8cd016aca267c8328715b212ef2b53a6b
  ops/argmax/all-minus-infinity:
    input: ce5309cc80147aa0
    out: '00000000'
  ops/argmax/all-negative:
    input: f19c2f40b6b0ea9f
    out: '00000001'
  ops/argmax/infinities:
    input: ce33a8fbea43a2d3
    out: '00000001'
  ops/argmax/last-after-16:
    input: beceb101de346136
    out: '00000010'
  ops/argmax/last-after-32:
    input: dd87564b1ed7ee31
    out: '00000020'
  ops/argmax/last-after-4:
    input: c56974698871671a
    out: '00000004'
  ops/argmax/last-after-4096:
    input: 85d93978dea4a59b
    out: '00001000'
  ops/argmax/last-after-64:
    input: 9567bbf3295af00a
    out: '00000040'
  ops/argmax/last-after-8:
    input: e11967e231737627
    out: '00000008'
  ops/argmax/minus-zero-first:
    input: 6c543df00b033bbd
    out: '00000000'
  ops/argmax/one-ulp:
    input: 3537e5b6d004c26b
    out: '00000001'
  ops/argmax/plus-zero-first:
    input: df405c637d7f67b7
    out: '00000000'
  ops/argmax/single:
    input: 7ddb6377549e340f
    out: '00000000'
  ops/argmax/subnormal-is-zero:
    input: bf4f1928459bede0
    out: '00000000'
  ops/argmax/tie:
    input: 6548d2d1513b5685
    out: '00000000'
  ops/argmax/tie-15-then-0:
    input: 456915bbeeeb2b09
    out: 0000000F
  ops/argmax/tie-15-then-1000:
    input: 7821c267791808f0
    out: 0000000F
  ops/argmax/tie-15-then-4:
    input: 50b84de872ac8660
    out: 0000000F
  ops/argmax/tie-15-then-64:
    input: 6ea6f4fe3b568cbf
    out: 0000000F
  ops/argmax/tie-3-then-0:
    input: 8426ee0c88419a20
    out: '00000003'
  ops/argmax/tie-3-then-1000:
    input: 322c781359563dc6
    out: '00000003'
  ops/argmax/tie-3-then-4:
    input: 5e624dd0851edfae
    out: '00000003'
  ops/argmax/tie-3-then-64:
    input: d55760c44b9d91ae
    out: '00000003'
  ops/argmax/tie-63-then-0:
    input: 264d4edd0424ffae
    out: 0000003F
  ops/argmax/tie-63-then-1000:
    input: c2c4a04590dbd4b1
    out: 0000003F
  ops/argmax/tie-63-then-4:
    input: 3cb8862b4aa8bd2f
    out: 0000003F
  ops/argmax/tie-63-then-64:
    input: e725b6b33efe9508
    out: 0000003F
  ops/argmax/tie-7-then-0:
    input: 1c0887680e25de4c
    out: '00000007'
  ops/argmax/tie-7-then-1000:
    input: eaec7d2e25be2570
    out: '00000007'
  ops/argmax/tie-7-then-4:
    input: a11806f230ebaef7
    out: '00000007'
  ops/argmax/tie-7-then-64:
    input: 966ae2d12ae63637
    out: '00000007'
  ops/argmax/tie-later:
    input: 3054361e3a82deae
    out: '00000001'
  ops/attention/head-24-positions-1:
    input: 4446748afb245664
    out_sha256: 66184f65cc14b627cb07c21bd92a4df81a4af91082b21f5b1ad5f6f8fd72483b
  ops/attention/head-24-positions-2:
    input: 5de24fdf3501ed38
    out_sha256: 9842993c33fbda0caf45a37e45836f0c58094a38a2df728e892a46b2c8c6ac19
  ops/attention/head-24-positions-200:
    input: 83eea784379ca09b
    out_sha256: 08fd3de86c5908de0c6d199c5d3d0f007920a33379ee2be7e3c5f04b2e010765
  ops/attention/head-24-positions-3:
    input: ceae34e1be1e3ac2
    out_sha256: 0ac70dc19bd2038b47f14b9f9b4797373014694e607de3000310978a37f84cf5
  ops/attention/head-24-positions-33:
    input: c896bb5e5969a7db
    out_sha256: 6277493f49db267169efa14415e61c92f1c707781021fa4e1a9a605228f23ab6
  ops/attention/head-24-positions-9:
    input: 70bf100f110d5afe
    out_sha256: f8fad217c8e79dfc143f033dfc08dcf73a4668bfe853bbca1fc4c40c8c84c2fe
  ops/attention/head-64-positions-1:
    input: 923e77b6c64a4dea
    out_sha256: b48b3481b51d661fbabb7c428b1e8a042b782285c19f0f0329fc6028dd47f1c7
  ops/attention/head-64-positions-2:
    input: 8f3a7f0235e2b47c
    out_sha256: fd06ae85a6c55b028b2270ab81fac69cc0138ba352252c96c19a7cba1afb743a
  ops/attention/head-64-positions-200:
    input: bbef412d4cc54536
    out_sha256: 7c81b9c481f0837c1d595c420f6fbb454d7af5cda26d73e1cefd3dd5e2ebb9dd
  ops/attention/head-64-positions-3:
    input: 79b24d6c9eae20f2
    out_sha256: 8a0de4ac973002cbcf5bc9eb52ad2d065d6a42671ef1070db7a6d38008c75254
  ops/attention/head-64-positions-33:
    input: 19413f1c4499c016
    out_sha256: 3f806167e3a32fa65d823d603542227d5bb21b5e6ec610e0d54e73c8bcd570c6
  ops/attention/head-64-positions-9:
    input: c7f3d0f9ee988a29
    out_sha256: 62e39eaa52ee0005fbeb4d393cf2a565917853b95ab023e99f3433cc3b0a9cf4
  ops/attention/head-8-positions-1:
    input: 561b94e37144b62c
    out: BF0B8003 BF532026 3E8B5A3A BD8BC8B7 3F117708 3E74814B 400C3174 3E1125B3
  ops/attention/head-8-positions-2:
    input: fd703fcc37c6f602
    out: BF2C6B56 3F7C64AC 3E0CFD4B 3E4F0242 3FFD5D11 3F6206BB BD837B5B 3CD6E580
  ops/attention/head-8-positions-200:
    input: 0fcf83d42efb1093
    out: BF71BC88 3DD6AAB6 BF055B59 BEABE9C0 BDA5D918 3FB9FE21 3EC88430 3F748FF3
  ops/attention/head-8-positions-3:
    input: b2dc17b2d2a9f886
    out: 40057591 BE3DE875 BF2D69EB BD806BB0 BE9940F3 40212990 3DF5115C BD9750B4
  ops/attention/head-8-positions-33:
    input: cc258fb04334f000
    out: 3E18950B 3F1272C4 403ACC8B BD4B7BF4 3F8C83D3 3EEDA9A5 3E34AFE3 40122B7A
  ops/attention/head-8-positions-9:
    input: 806fe66debdf1a38
    out: BF066E10 BE12A7C8 BF41022C 3DE5D30F 401954E8 3EC83A29 BF50BA39 3F9EC2DE
  ops/attention/head-96-positions-1:
    input: 91dd0f9d661b06c2
    out_sha256: 69bb0bbdc8cbd1e02b4cc74dab80a2be81de9199c25121f586bd5014f4977427
  ops/attention/head-96-positions-2:
    input: b2e7bde768d36a0a
    out_sha256: fb8dfd29b537a04cd410d1133b1ccf351d8460865f32510e3667d1c9e08bc259
  ops/attention/head-96-positions-200:
    input: ebedc3bb03eb75c2
    out_sha256: 76eb203f08c342996f9b28f052473a1d8a332b1c1322e306d08fbf3acab1f145
  ops/attention/head-96-positions-3:
    input: 93430f1965169b19
    out_sha256: a1a5cfde675491923f1f84e23bd4dea85235cdfb1d53072d0d9c69037e6fdbdb
  ops/attention/head-96-positions-33:
    input: 61ec1f7e21030370
    out_sha256: 1c21f8cd94ed4e872ae9726a0295def5fea6938cfb98f8b153aa4728585c483d
  ops/attention/head-96-positions-9:
    input: d540fd43b4a172e4
    out_sha256: 60218cbc8be8ffbc1c059cad57ae155ebad04ab412c63c18bf1afa1954b0e2dc
  ops/clamped_glu/across:
    input: ba4bf88ab6e75784
    out_sha256: 9ce145573314ddf402f6d5755ee70747fc1e95ebf87d6b20b7159487d56c557b
  ops/clamped_glu/within:
    input: b6b3ba370abe0947
    out_sha256: c7680ef7e389e292016bf7eee635b66e6c10b7af876e65f7cc56802bca243f69
  ops/combine/1:
    input: 85e0c30c6953a955
    out_sha256: 8784aade92e0ac8f49c1ee61c559a507ad58f3abe2f779dc0549a36ef9327d1b
  ops/combine/3:
    input: 1648d81c79887d96
    out_sha256: 9eae888f5e1054a6bc0aec91443e6457c40c3b1a14154dab41c31acea4f55727
  ops/combine/8:
    input: 7ecc008d3cda8e6e
    out_sha256: 8a2b69236b16ac0d18a253ac61635a13a32cf4bc01077e7dea321c793e0f2995
  ops/cos/around-half-pi:
    input: 96211976cecc0011
    out_sha256: 06d54733b9398b3f9930e8ad572d77006f6fc2b57ad02f931a9050e7a25dbfbd
  ops/cos/around-minus-half-pi:
    input: 03c0c1fd8902b7b4
    out_sha256: 06d54733b9398b3f9930e8ad572d77006f6fc2b57ad02f931a9050e7a25dbfbd
  ops/cos/around-minus-quarter-pi:
    input: 2ab7d0ebbd95d9fd
    out_sha256: c2106c904250026cbe9a0538d6fda1ce46c9cee3ef43f871158d56600eb3a588
  ops/cos/around-pi:
    input: fa3e7d1a95fd2532
    out_sha256: bcaf3e7e9a8dec5cd26e35effbfebbedee051dc6ee84fe23f78c9d00491287f9
  ops/cos/around-quarter-pi:
    input: a34bdadf276f40d9
    out_sha256: c2106c904250026cbe9a0538d6fda1ce46c9cee3ef43f871158d56600eb3a588
  ops/cos/around-three-quarters-pi:
    input: 2970b8bce5c1c32e
    out_sha256: f05d629bb5c8a0d10845de2f0bde08429f0f4f5d2b1878888bd29a1fa5eab2a3
  ops/cos/around-two-pi:
    input: 0328f953839ae0c0
    out_sha256: 2f20cd03c9cd392a406c56232b0ff93a15f6d6d7da79086bfa14f55d4a4031b0
  ops/cos/huge-past-32-bits:
    input: c233fb05548a7f3d
    out_sha256: ab04609421f7588e6cd635e9b83a6213a652bc4308942047ba580947ee445ae0
  ops/cos/huge-past-64-bits:
    input: aeba30e54fcf76a9
    out_sha256: f8f1d682c5d3429f67bafeee6d12c5c55644227df101cc410106ff39408e2f3b
  ops/cos/minus-2e-1:
    input: a777f4f611f4cd3c
    out_sha256: 011a0934b8168f638aa5faeffa0b16008b6e26a4d9b35470b8d529fe55636002
  ops/cos/minus-2e-12:
    input: ef89df39a32a789e
    out_sha256: f5e12f90e2cc28f7bf64278dd406a5dcf144205f29d7a5f87ff81b353b250a8f
  ops/cos/minus-2e-4:
    input: 5d4aff83599fd0da
    out_sha256: d982fabca705bc5fb10c3d9b7b96738279a6d5598c97bdb2144f7b73be7222a4
  ops/cos/minus-2e0:
    input: e25303ba7cc21005
    out_sha256: 496ff92f69e494b670572c99d88a1ba6c0b57fd395a28caae68cd10e01be0185
  ops/cos/minus-2e1:
    input: af03294644b206d5
    out_sha256: 9cfe1a0df35791a023febe7fb58c8786d44f00238eaf53d9714e4c6461d04a71
  ops/cos/minus-2e10:
    input: 3afa5ecfe2b00b22
    out_sha256: 0ebd5d32db8bf5cb951da76d6e274a86f9164ce38f82acdf8df40a21bf1fca9b
  ops/cos/minus-2e13:
    input: 2550d2d70f8f1004
    out_sha256: de08f472a462393e39b824be5e5d29380d8886197767d22c26475d9357586259
  ops/cos/minus-2e16:
    input: 71edf0f3d87c4dc5
    out_sha256: d60c638b05f821fec121e0058e24210c1d671104c8a5fa915a5f83404ec1e187
  ops/cos/minus-2e2:
    input: 01d8a545d7888d35
    out_sha256: 06f71934f5dd669d655c833b7bf72ca7e41aee53fe319551be70667abf00e024
  ops/cos/minus-2e20:
    input: d627c69dfcbd5aa0
    out_sha256: 93330b1e69155d16010cf7d6d264454ca41bf60863ebe60143641f8269a4018c
  ops/cos/minus-2e4:
    input: b63fada5359ce518
    out_sha256: 37a90beca49d0721e9b7c34e3d35a0a52d6ae3090f4737a0fe1d4450c5bfeed9
  ops/cos/minus-2e7:
    input: 0b1b1243c636045c
    out_sha256: 4de0e4fe4e53264aeed1c4eec0fb9a0810a22a3e4c90658db8894af32774d272
  ops/cos/plus-2e-1:
    input: 2c5ce60cc62fdc5b
    out_sha256: 122df6e955ada3cd6762eefaa86e5fda2de57873cab62046341f4787bd6a547b
  ops/cos/plus-2e-12:
    input: de8a2c915733472c
    out_sha256: 63d6aa3956c354ebeecf829ba913e186f6998d5dcff0dd95db82a9b363dd10e0
  ops/cos/plus-2e-4:
    input: 8bfe6f44eabfaaaa
    out_sha256: ccc87e2f391c4a841643cf92a5c9c04d6922ee43b7d86e826bbcf33cf0e8fcef
  ops/cos/plus-2e0:
    input: 3d4bf5da973b7a52
    out_sha256: 0de539e1abbf21c34f4886a46aa168bfe84c9fadd45dba405d63034f74db16e9
  ops/cos/plus-2e1:
    input: 186a9ea7392561bd
    out_sha256: 665ea2c1467f7c3a5d6a00268b063973edf7ab89392be57b9375dc6db359ddde
  ops/cos/plus-2e10:
    input: 59b47ecf5880e2eb
    out_sha256: bd08d186b5a8070fc821bbff0481c3c99f0654b03a127be7850e9d78a200c07b
  ops/cos/plus-2e13:
    input: d9f467d996b55ae8
    out_sha256: 4b58ce1a6d439d80e56fa83aca4aaf420c990745f3c72c5d8dbdf099799c3e69
  ops/cos/plus-2e16:
    input: 4fb457dbeafe95c7
    out_sha256: 72eff5d69bcf1142dded581e9c3e0646e7c39ccd492546cd29b4b83f84bdeb08
  ops/cos/plus-2e2:
    input: 27e0eb71fb884986
    out_sha256: f34ff087858a0f2174c8594eecfe0ae963cc311dce401d115d91f39c7a54b42f
  ops/cos/plus-2e20:
    input: 2aadeab1cb06614b
    out_sha256: e57f28f56b6a29976a376b7655fb4ed153abd70118ca6e5ac0c03f8645b2b8ff
  ops/cos/plus-2e4:
    input: 90b45e511c643307
    out_sha256: 4091fbcd45bb08e1078d0666ed26f1212d9ba9cc09d8073e11a0bbaadacc3833
  ops/cos/plus-2e7:
    input: 51dcc833b7349b9d
    out_sha256: b8084bdf7c761936901cc61436a75a4f6d4cff1e5e0d29432c22a17ca0adeb66
  ops/cos/specials:
    input: a17df1e3cb4b0f54
    out: 3F800000 3F800000 3F800000 3F800000 7FC00000 7FC00000 7FC00000
  ops/cos/tiny-arguments:
    input: dc94227bdd713f50
    out_sha256: fef951e6c76ad6a01b208af650ca6d95769bec840e009981c5ae1316a42c90b1
  ops/decay/fast:
    input: 2ae2530de8993693
    out_sha256: 9151840ac4f13dfaaff6b315705fa5e1bf5e2ede61f8ef35605dac4d24c26378
  ops/decay/slow:
    input: 8c1f27896e815f41
    out_sha256: 84b38229ed6407eed2918ef02f9478224275fca317ca9cd43fdc0b7cc389e324
  ops/delta_rule/1-tokens:
    input: b34fe8187565fb33
    out_sha256: 372c23f47718a7d6c4aac0bb37df4fc7bd9fba1f4fae0d2945252ca0bf147d5d
  ops/delta_rule/3-tokens:
    input: 5d3795caa51363d7
    out_sha256: e40df25e54472a30553cc367907d249cb1b53ef5a08efd1df307e2db1ebf1e03
  ops/delta_rule/70-tokens:
    input: cc4dd52a8d9de898
    out_sha256: de85a63023cc9f5d79bc6cca32792dcbeb44855c3c16a3e5b520f465c97feda2
  ops/dequantise/IQ4_NL:
    input: b6f0a411912791d2
    out_sha256: 5379609fa78d79cb2054307356af5d878f96c57a765549a34ce0956104b9c67b
  ops/dequantise/IQ4_XS:
    input: a1bf419f7b4297d9
    out_sha256: 914d9e647820a9a05dbaf9f31dfdcbab7f394a921e1440f843aaf715d1cc310a
  ops/dequantise/MXFP4:
    input: ed0f4a78b979a0c7
    out_sha256: 61e7cc73f8e8b6f6aee63c17b88b984ec2bf5a9cc4d9ec969a781d9224140cab
  ops/dequantise/Q2_K:
    input: f5143d92342dbaa7
    out_sha256: 68496ec082294fd38f3b5555feca27f4f764295cfc44967574af5b5e9082b472
  ops/dequantise/Q3_K:
    input: f9744cc10d21068e
    out_sha256: ed7270fe77b1bc4175032e2d9b22a3fec7b7c23a3bc3986f787ac4a57a3171c8
  ops/dequantise/Q4_0:
    input: 5fb99b20a0e5d393
    out_sha256: eda4e577be534c21f71a4befdd0599d4962d38e7291d9700cd87b4a5502f32a5
  ops/dequantise/Q4_1:
    input: 63128d5dc4d6c7e4
    out_sha256: b5052a9cff096fc301fffabc11599a297a4f97496de7f643e000186107cd4a30
  ops/dequantise/Q4_K:
    input: 723776bd3d7025c5
    out_sha256: bf5defd980a5c58695edb180ab1a5f62f9794bc4940489689efdf0b699cb53a8
  ops/dequantise/Q5_0:
    input: 3d297341be81b84a
    out_sha256: 1563219143f7d5d74ef18acf213fec9b8e5b0183debf2c545f487e8c69b70448
  ops/dequantise/Q5_1:
    input: e233440b381fa32d
    out_sha256: 09e0099f6b2cbe56e12570f38d6778d925dfcc29faa782bfe0ce41eac7cbdb2c
  ops/dequantise/Q5_K:
    input: 6bec37058778bf6c
    out_sha256: 033c31274691648790b942aad50b2a66f6c246c29fa9925fdc86c4e28604b721
  ops/dequantise/Q6_K:
    input: b877a4d73071466f
    out_sha256: 5b3e9e3f4cabfd00c817b0f5160431638ce7f38e9f45972dbd681f4f011f50d9
  ops/dequantise/Q8_0:
    input: f02b42cdc4ecd5e8
    out_sha256: 923df262791434783191be5497f22ae787c47f3e1992334b4424bb8332bec6f1
  ops/dequantise/mxfp4-extremes:
    input: a93f5571d0542841
    out_sha256: cf8083c2fe855b7c443a0ef075851b8993a86974b5fbece88a5fbd7af57a1f08
  ops/div/boundary-stays-below:
    input: 78f33f23957bf039
    out: 00000000 80000000
  ops/div/by-24:
    input: 7184f041e612944e
    out_sha256: 42d20aed26d4bd4c9e1a5c34c88de701408b43e087423e636879ac6c747984c7
  ops/div/by-3:
    input: 89a13cb5a9fc1ad2
    out_sha256: 47b506eee896619b762660d373efe49aaefb3c9e1ca8e99730735464681920e0
  ops/div/by-576:
    input: 68272c8df7824ccb
    out_sha256: cbedbd9d04a7eb79f50e52e96e8b18683a17201b9a8884f2cab294f90108a32d
  ops/div/by-896:
    input: 3de5dcc7992be6c7
    out_sha256: 16a95db53553791678aea57519c6d4c73b04f300b2b2f937c64baaaa6bed5376
  ops/div/by-96:
    input: 80698b5afda5273c
    out_sha256: 56479871eabd8376d7f9ac6834dd1263ac97a2cf65e86f269a8d202c30147726
  ops/div/by-960:
    input: ee1dada6bc2243ee
    out_sha256: 1be857d189617e6e28c5faa4cdeb28923ca8ab2df06822591f7bbc546cae2115
  ops/div/greatest-with-specials:
    input: 9c21c14cd5353d51
    out: 7F800000 FF800000 7F800000 7F7FFFFF FEAAAAAA 3F800000 80000000 7FC00000
  ops/div/infinity-with-specials:
    input: c8d753dbb8b4df84
    out: 7F800000 FF800000 7F800000 7F800000 FF800000 7F800000 7FC00000 7FC00000
  ops/div/large:
    input: 0a6a4fcc68ebfa66
    out_sha256: 89b063b3bdee6669ab8baeddde991e9958769d9e33cb423222803624b183c409
  ops/div/logits:
    input: f5cf7facec316941
    out_sha256: 3c06fc9561297db7041edc71139a4760670afa2873253aa50e9ce1f149d72938
  ops/div/minus-subnormal-with-specials:
    input: d171197140585fb7
    out: 7FC00000 7FC00000 7FC00000 80000000 00000000 80000000 00000000 7FC00000
  ops/div/minus-zero-with-specials:
    input: 3812fe176b26b0b2
    out: 7FC00000 7FC00000 7FC00000 80000000 00000000 80000000 00000000 7FC00000
  ops/div/mixed:
    input: ebbe98b1d6953af6
    out_sha256: c67270467b3bdb3e5f943bb72bb60af564c2f7b5d467bcb5db315ce705322bf7
  ops/div/nan-with-specials:
    input: c55ed36a01978c80
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/div/near-one:
    input: ad9e8378846988d1
    out_sha256: cdbde9073e6825ed08197257215b58805021d181afc8ea1b8b7c74437d33d19e
  ops/div/plus-zero-with-specials:
    input: 0570b6e18c2de5fd
    out: 7FC00000 7FC00000 7FC00000 00000000 80000000 00000000 80000000 7FC00000
  ops/div/small:
    input: 7c3e294d2f1392ba
    out_sha256: 71f683338455929049029a7ba3618076258c7a815077d63656c97dbda99f7a66
  ops/div/softmax-weights:
    input: 657db33826ca39e6
    out: 00800000 00000000 00000000 00000000
  ops/div/subnormal-with-specials:
    input: b9975c2628b39798
    out: 7FC00000 7FC00000 7FC00000 00000000 80000000 00000000 80000000 7FC00000
  ops/div/underflow-both-tiny:
    input: 55a6952d7c2e3ec7
    out_sha256: 68085a7933100fc74f6a993e5842f632310e900caed7f753fe9905b650adee5c
  ops/div/underflow-tiny-and-huge:
    input: 742e80474a45675e
    out_sha256: 6ff372d686305c5a619c7429acdf4e1d50f38f5bd8776b57525b5cfcc2fb89e7
  ops/div/underflow-tiny-and-ordinary:
    input: 307fb7f726f0ea63
    out_sha256: d7f852884029383b8d1d8c6ad76b6d4ccb34bc53f4f19bf523634d7957415f76
  ops/dot/absorbs-128:
    input: 05245fe5f05470b2
    out: '00000000'
  ops/dot/absorbs-16:
    input: 129db996d9f0957c
    out: '00000000'
  ops/dot/absorbs-32:
    input: e51e9ec30387389f
    out: '00000000'
  ops/dot/absorbs-4:
    input: 1e293a9795ae1b11
    out: '00000000'
  ops/dot/absorbs-4096:
    input: 379c6de73be83c29
    out: '00000000'
  ops/dot/absorbs-512:
    input: 2b0b3bdde170323b
    out: '00000000'
  ops/dot/absorbs-64:
    input: f016bec43bc60119
    out: '00000000'
  ops/dot/absorbs-8:
    input: db300c686ba46bb7
    out: '00000000'
  ops/dot/cancelling-1:
    input: 043b9862760a26a7
    out: BEB28758
  ops/dot/cancelling-127:
    input: 2d4803f35164619c
    out: C5FA9EF0
  ops/dot/cancelling-128:
    input: 099e69c17709cb62
    out: C58AEC65
  ops/dot/cancelling-129:
    input: 6692e6c101c696c8
    out: 467ED629
  ops/dot/cancelling-15:
    input: b1c19f4c88d8cc23
    out: 44A614C9
  ops/dot/cancelling-1536:
    input: cb520d8ea4aae315
    out: C6F59B68
  ops/dot/cancelling-16:
    input: aeadf09b8d105d10
    out: 45E63CEE
  ops/dot/cancelling-17:
    input: 25ade09089a4511e
    out: C5D0170D
  ops/dot/cancelling-2:
    input: d64a0915c203a122
    out: 45A8BF37
  ops/dot/cancelling-24:
    input: becd17f36335f5fa
    out: '44971006'
  ops/dot/cancelling-255:
    input: 9acce9dad1e88f2e
    out: C5610213
  ops/dot/cancelling-256:
    input: a82a68b30759da32
    out: C5EE9EB3
  ops/dot/cancelling-257:
    input: c761da6383c9dfb0
    out: 477B9E3A
  ops/dot/cancelling-3:
    input: 77de3afe63c86028
    out: C4CD97AE
  ops/dot/cancelling-31:
    input: 83116b706c7d5781
    out: C61CFF42
  ops/dot/cancelling-32:
    input: 80c6c423c0a0f731
    out: 45DF4A48
  ops/dot/cancelling-33:
    input: 7d4762b8509fee09
    out: C666FD88
  ops/dot/cancelling-4:
    input: 0668ceed005f1f2d
    out: C4847D0D
  ops/dot/cancelling-47:
    input: 2b8765dc7ae2f64e
    out: 4614E9AA
  ops/dot/cancelling-5:
    input: 0afb9891f0d373f8
    out: C59C2900
  ops/dot/cancelling-576:
    input: 50609708682c41ce
    out: 4685B5BD
  ops/dot/cancelling-63:
    input: 591db0be9cc0b4bd
    out: 45A6BE23
  ops/dot/cancelling-64:
    input: af5bbf556adc3d5f
    out: 468A5893
  ops/dot/cancelling-65:
    input: 48671ee162955b52
    out: 45B3FA2E
  ops/dot/cancelling-7:
    input: 8817f6a94eb94b13
    out: 4561D211
  ops/dot/cancelling-8:
    input: d022809f5248dc9d
    out: C3175120
  ops/dot/cancelling-9:
    input: 4d015cddc4706ba9
    out: 425139B8
  ops/dot/cancelling-96:
    input: 26934652504ce439
    out: C6512736
  ops/dot/length-1:
    input: f3c924078a96f0b9
    out: BFD7BA09
  ops/dot/length-127:
    input: 6c30dd4d96a4d916
    out: 4022984B
  ops/dot/length-128:
    input: 10372f6b00887414
    out: 413CAE88
  ops/dot/length-129:
    input: '2136724147916968'
    out: C1C3196A
  ops/dot/length-15:
    input: 19ab81a327c278a6
    out: C02536DC
  ops/dot/length-1536:
    input: 5f7f144e379b3698
    out: 425F89E2
  ops/dot/length-16:
    input: 7303747014dbcd73
    out: 4083D62B
  ops/dot/length-17:
    input: f5aae73769ea8796
    out: C0D74FFF
  ops/dot/length-2:
    input: e5450ce3392cdf4c
    out: BD3DB830
  ops/dot/length-24:
    input: 8e662101280258cf
    out: C065C584
  ops/dot/length-255:
    input: cb9311c104b6bb1f
    out: C1D3128A
  ops/dot/length-256:
    input: dc08a3f09ff8ca37
    out: 3FBF4A49
  ops/dot/length-257:
    input: 0b898bd8aa8488c0
    out: BF52DE06
  ops/dot/length-3:
    input: 8a52420e16e6e1df
    out: BFCAAED5
  ops/dot/length-31:
    input: a5e66e8865e83ae6
    out: 41A13F7A
  ops/dot/length-32:
    input: 819483121e82ebbd
    out: 40678FC0
  ops/dot/length-33:
    input: 6fd974dc2da78a1f
    out: 411319D9
  ops/dot/length-4:
    input: aa28da831873425d
    out: 40B44851
  ops/dot/length-47:
    input: 960ecc5331600c8d
    out: C177DC2C
  ops/dot/length-5:
    input: a08f38400dd426f6
    out: BEF518D8
  ops/dot/length-576:
    input: 5f53c1936140086a
    out: C2DAA52D
  ops/dot/length-63:
    input: 60e1bde18f115592
    out: 41927DFC
  ops/dot/length-64:
    input: db80c0073854a79f
    out: 40FBF26E
  ops/dot/length-65:
    input: 5bb5c83f1e33d280
    out: 40CC63F6
  ops/dot/length-7:
    input: a74ab40b9296026a
    out: 4097ACD1
  ops/dot/length-8:
    input: dffdf5dea25d1d40
    out: 3FE875E2
  ops/dot/length-9:
    input: e9c2bd77ea5c7b99
    out: 40AE3543
  ops/dot/length-96:
    input: 74ae47e4295801b6
    out: 4074A456
  ops/dot/minus-zeros:
    input: 80c621e498c8e327
    out: '00000000'
  ops/dot/not-fused:
    input: 0c5164baa6380ae0
    out: '00000000'
  ops/dot/subnormal-times-huge:
    input: 5161a918a93703cd
    out: '00000000'
  ops/dot/underflow-129:
    input: ed078e68ce10acee
    out: '025357E0'
  ops/dot/underflow-16:
    input: 0896b4b3805b9799
    out: 81BBFC88
  ops/dot/underflow-33:
    input: 5bf1a7811482a60a
    out: 82A7101B
  ops/dot/underflow-4:
    input: 27dd2faf9a8b004d
    out: 0225B115
  ops/dot/underflow-64:
    input: f885bb8018ab4508
    out: 0291DBAF
  ops/dot/underflow-9:
    input: c613ba9a7683e8d1
    out: 0180E415
  ops/dot/zero-times-infinity:
    input: ae0b0997b8c5c61a
    out: 7FC00000
  ops/embed/hidden-1:
    input: 0d43970c1b4db9ad
    out: 3FA675FA BE35D77E 3E0AB5DF 3FA675FA
  ops/embed/hidden-33:
    input: 7e0d3b6742f58739
    out_sha256: c177e1289a046358b957e77a8c2f5b971586ecce252ccd21f16a841f76e840c5
  ops/embed/hidden-6:
    input: 995da3d96f7ac537
    out_sha256: 117240de935e7ead32dd224268d6c0cb76c9aa1b4739c8adacd3f48e6088fdc4
  ops/embed/hidden-64:
    input: 2a9a75fa9bb79c07
    out_sha256: a5078a885d2d4cf7f7f63feba0f2b2dd090daecae5b497f65fd731bb7e79d1e9
  ops/embed/keeps-subnormals:
    input: 88f3b9e92563ddac
    out: 3F800000 807F0000 00010000 80000000
  ops/erf/edges:
    input: fd57652ec1faa51b
    out_sha256: e056984b2489111b4e0ee6a3184e149fe9d2c8cb49f29eb076c2454a0486eb26
  ops/erf/large:
    input: 3899fd82665e541c
    out_sha256: 554328a1a91e0960a7004562c65d551854f78bbf137bccb8b56fe2e402f44cfa
  ops/erf/middle:
    input: 050287402fee9d27
    out_sha256: 22a76113d678a29a709f3a5013b1573e51201159f4eef85a6045f08a5a68e791
  ops/erf/small:
    input: eac1db62a83255c3
    out_sha256: 0e68a840aec770c2b68a86838c948ef5ac4e4fe5574084a6ce5e77d2b6999523
  ops/exp/around-88:
    input: 8aa61cdc72e6a93e
    out_sha256: a661a544f5caba61ba57b296b86ab000c25cd74341a14ef70b9bf4f1e29f8753
  ops/exp/around-least-normal:
    input: 348394bb592e77b4
    out_sha256: b6986da56bf54d4c4e13aa631da9bc99a9c6997c25bf4b8494a710970a2874be
  ops/exp/around-minus-88:
    input: 679d1c7697550bb3
    out_sha256: 076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560
  ops/exp/around-true-overflow:
    input: f4c1c5f95a05e0c6
    out_sha256: ea2eddb3d1b07dafe1dee05151480c633b1b4e8f56432de40dbb0801fc1c7054
  ops/exp/k-at-a-tie:
    input: 782dc99ebe316c8c
    out: 1DB504D2 43B504F0 44B504F0 4CB504F6 4EB504F6 50B504F6
  ops/exp/k-changes-0.5:
    input: 19ea2985034a63dc
    out_sha256: 3af51af11db271f7300cdb0c2b0ca493df4e59f919548d2cf9a2a408e7962a24
  ops/exp/k-changes-100.5:
    input: 9ea3948f2dcc4d98
    out_sha256: ec575ea05177071622ee7e763c2e23b2e936d9888ee3c5e12bdd13469e4bd1ff
  ops/exp/k-changes-2.5:
    input: 4c7b51a805fb0645
    out_sha256: 0cc16a4fa7c63410eb0fcca847ea08b56b6e831c74d64b464be26e1ca7e6d726
  ops/exp/k-changes-minus-0.5:
    input: 8636d9a70a3d8255
    out_sha256: 93263d56ee53c490d18a259cfbae734a5901f29ab5c3ddd95358d07df1c6f7d3
  ops/exp/k-changes-minus-1.5:
    input: 937ec6fcc135de61
    out_sha256: c328129bd3b52b01b305f908bf8561b3ddbb4abe24b18e0fe7591a5f28190aba
  ops/exp/k-changes-minus-20.5:
    input: 18a548c0a9641f86
    out_sha256: a7195d65d072da3ed714b19a8c783e1dd8197a18d68eb51f3e1aba082c99a3f8
  ops/exp/least-nonzero:
    input: 2a486b5cfb315ce2
    out: '00800026'
  ops/exp/minus-2e-1:
    input: 864021417c726d17
    out_sha256: dd78cbcd5b10e0863bfb4e59d089f41c6647398de74ef6a785c6d1210b6e5979
  ops/exp/minus-2e-12:
    input: 1bc3193b4f76ad2c
    out_sha256: 6c3e8dbc9d2cc4739c8189a2b87d8b4bf0e59fd8282aa621f8dd0975f85e2e52
  ops/exp/minus-2e-2:
    input: a8f93f16d01b90c9
    out_sha256: 2df23d071412476c0d8d10ab7e00960c876f5d0563f7147eb1a0c755a9e8dcfc
  ops/exp/minus-2e-24:
    input: 0d4a040f9538b3a5
    out_sha256: 54a1a77894c2b870c12a3ba5332a54c2f50d07266de02c72af98268c61195fff
  ops/exp/minus-2e-3:
    input: e43014ef0d2ef80f
    out_sha256: 56c328591a76f0031edcbf4d5c0a064b51691f8047c662f024d2d0f448cdb2b8
  ops/exp/minus-2e-6:
    input: 8c19e5510b7fc9fa
    out_sha256: 607b0775ba00ef5b7fc55b426f2a6cd9296c86a6e75632aff6a5e270b066537a
  ops/exp/minus-2e0:
    input: c8821d59fa4d92ec
    out_sha256: b81f4bdcee6d7ccb1770661aa05f920c98f3d8d94b04489933a90616835b515d
  ops/exp/minus-2e1:
    input: ca26a901d4df0803
    out_sha256: c5bb0090d11b4938e32d243e61dfa94afcce684f64f20388e3a4f5708d85624c
  ops/exp/minus-2e2:
    input: c2b2314a8c8eb456
    out_sha256: 81945b3e8ea8fc36b4aac654810ef67e292bca18b2e72ae1af64ab1804f4ed11
  ops/exp/minus-2e3:
    input: fd01f1559d987550
    out_sha256: 8d1c0353585861022fc286bfae56e418e5ad07fa2c7a1c5d0d232c6ef8a6c388
  ops/exp/minus-2e4:
    input: bd0a206a8f312e56
    out_sha256: 1b6b15e17401d9f459377648ad2832087ad2f906b1072169367283febeef139b
  ops/exp/minus-2e5:
    input: e07cb2e0d3d962a9
    out_sha256: 0cf750ca9665ff66323c14b45a65a808847f7745080e62916fc1f89715a2d869
  ops/exp/plus-2e-1:
    input: a7f84bfff2efd778
    out_sha256: cb0884ab3600d56bdde71f10d810df7fcb618018da8cb6c4481cc44b10578085
  ops/exp/plus-2e-12:
    input: 0f48419074b2841a
    out_sha256: f0d1106e9e56c0a1cbaf2f6c3e6fd3f885be6181b946763f274f57d86111d82d
  ops/exp/plus-2e-2:
    input: fc64a884003fc3c7
    out_sha256: a394047e76d62f9709a36d69367915f4e447b135deb60b28f6d15f922339ea9f
  ops/exp/plus-2e-24:
    input: 77c7c6408974bb97
    out_sha256: 6c475015de0379d8346eb8c478ca3b523b985617f82c97378faabae45f063b94
  ops/exp/plus-2e-3:
    input: 8bd41247c8896b3d
    out_sha256: aceb3200bf475a4d56be36ca1987c1fca49cd3ac8acfdafd45d562c3c637b7e4
  ops/exp/plus-2e-6:
    input: ec7ef6030c77fa03
    out_sha256: eb78182fd034b361e19ecbad4205dc2a0947dc9ea918e0c6840bfcc786630b96
  ops/exp/plus-2e0:
    input: 2b5ee28ce4fa75ab
    out_sha256: 223fc8799144986907d963c2c8ac9d6453749f68e01077e3765a9938f97d7a69
  ops/exp/plus-2e1:
    input: 5793ff387e21d801
    out_sha256: 40d8a075d12f1233b2e015fbad1a6a6ac1c18adbf2f76a44a09eeeb465b75deb
  ops/exp/plus-2e2:
    input: 097081ffc5994405
    out_sha256: 2c859a5fcad4b6bbad76d36671550f55ec4cc716f82ec65458182d4b07f602dd
  ops/exp/plus-2e3:
    input: a4224392f1aca76b
    out_sha256: 15a504d2eb511e829e05d02da67d03fc90df84419faec54c53c5a18624fa6c7d
  ops/exp/plus-2e4:
    input: 4cff9d9e25bbccfc
    out_sha256: 23417a52019c81a7c96eac29fc3af33912af1f1a0e6b0efa12e630f235da70dc
  ops/exp/plus-2e5:
    input: c74386055855ef2a
    out_sha256: 917e1d8976e1b682998a56a7e888766f7d467246a13aea786f48314b080a3ed8
  ops/exp/specials:
    input: 20f1976a3e337295
    out: 3F800000 3F800000 3F800000 3F800000 00000000 7F800000 00000000 7FC00000
  ops/exp/tiny-arguments:
    input: 33a47767a2c8374a
    out_sha256: fef951e6c76ad6a01b208af650ca6d95769bec840e009981c5ae1316a42c90b1
  ops/exp/whole-range:
    input: 3ea0b86d1c11c7a4
    out_sha256: 6962c42a3656ee77e7f625e588bcd0c01bf6f42d6af6445533d933b3a9971f2b
  ops/gelu_erf/edges:
    input: db49b9ffd5b2ac38
    out_sha256: c6989b7055d928747669a7d6c86db902f8baf928fc412625d97603fb7a03388b
  ops/gelu_erf/large:
    input: 2231e9493769f5d5
    out_sha256: 9ea42f771931e667f64d1cd9ce85b3a501b5377f0d10ba257d59b237daa73d8e
  ops/gelu_erf/middle:
    input: 59d8d43d6d2e4b01
    out_sha256: 65849b99f4b3ca5dfb5ac5d70c5c0bb9aefb17af71380ef4c70b0d16021c25de
  ops/gelu_erf/small:
    input: b8bce2abe79c63ff
    out_sha256: 6712253be28ee751285690a349a972407be87d89e0a5d137056c978f3fbddc66
  ops/gelu_tanh/edges:
    input: d3dcbf21f65a9302
    out_sha256: 41771d1a392f0fdc16b8d93abce4de99f4342c6c78659ff0fcabe62ddee862df
  ops/gelu_tanh/large:
    input: 23adebe7cde67088
    out_sha256: cd37ae1aee9d6ae08397095e2e964a7c4d27f3ff1a7ce8278fb857f440d3e787
  ops/gelu_tanh/middle:
    input: 49229a849879c3bb
    out_sha256: da39b79efec6b17a0b591fbb957e736f0d6a9f0aa818736e5460132aac40e08f
  ops/gelu_tanh/small:
    input: 06d222341611a5e8
    out_sha256: 6bc0920fe20dfec6f5b6aafc7bc4e271bd0c936c2fc869c10f71fa3954939bbc
  ops/inv_freq/head-128-theta-10000:
    input: d28655b1a0071b04
    out_sha256: 3864f701420445223ff234c694755b11571a93375801485c79edf8c057bc4cdd
  ops/inv_freq/head-128-theta-1000000:
    input: 809f3aa17303d845
    out_sha256: 02908dae2c15329014dd986fec8033e03427fba0935b04b864ab2bc75fe3bc44
  ops/inv_freq/head-128-theta-130000:
    input: 8c0c74e36e65dafa
    out_sha256: 3884a82980f1bba537fa8d6183f88802aad59e1991a9b129cdb51171fded7133
  ops/inv_freq/head-128-theta-500000:
    input: 2464330d7b3d927e
    out_sha256: a5a4738d4066eecc920523fae5478e521fcf7ccbcb42b751f0359c0d32bf2056
  ops/inv_freq/head-2-theta-10000:
    input: 848fb809af702d72
    out: 3F800000
  ops/inv_freq/head-2-theta-1000000:
    input: ad4bf9616b23b81a
    out: 3F800000
  ops/inv_freq/head-2-theta-130000:
    input: 5e1ff49d33d65731
    out: 3F800000
  ops/inv_freq/head-2-theta-500000:
    input: b67e88a6e785fea4
    out: 3F800000
  ops/inv_freq/head-24-theta-10000:
    input: 98c45efb12b97b58
    out_sha256: 8ad22bd9154b472050e7a0370667b9850961bcb6c95fa1bf0b085729a71f82e2
  ops/inv_freq/head-24-theta-1000000:
    input: 7dc2c124a21b89fb
    out_sha256: f21ca0e90ad159800a5d75424190bec6e4988f1212772c7a6f8bc6ecf8ddeedb
  ops/inv_freq/head-24-theta-130000:
    input: 5e7f4c23442f0cef
    out_sha256: c45bf18e90f91173a56d539640137a992bfe1ab998b1a63f13079f626b8891a7
  ops/inv_freq/head-24-theta-500000:
    input: 744ccc7afcfaff20
    out_sha256: 719cb6f555f86376703cd701f76baaa97532f517edb1d863b794466c766007a9
  ops/inv_freq/head-256-theta-10000:
    input: 2f76981419e70ac1
    out_sha256: 33bf1c9d8b4b15cb4478ec13f8113ead513c7bde6f14c7245d994ed38ccf1bc0
  ops/inv_freq/head-256-theta-1000000:
    input: 7e9df7cef3ffe02d
    out_sha256: 3b56ab9b83b9ccffdbea292d9c0cc408006f99866e278c6a75a072b1ad908b8c
  ops/inv_freq/head-256-theta-130000:
    input: 2439e08f6ab29b5a
    out_sha256: 7e86bdb154a4befbe4e83bbffd6b8f3fc3f3400640f634633a0032a8696e3070
  ops/inv_freq/head-256-theta-500000:
    input: bcd1e1909dc8cb5b
    out_sha256: 4513173c0847ea8d1cf4ce89a592513bcd55cfe69990e5c03d45b8dfb82a1367
  ops/inv_freq/head-64-theta-10000:
    input: 2637c74ae49815b2
    out_sha256: c08d974d8327e6a44fcda6a1da35f0d130dd8eef97f0661be8c8b437927954aa
  ops/inv_freq/head-64-theta-1000000:
    input: 6e895993a331fc43
    out_sha256: 33b4b06c37c6b5b54da225ac8de68db17e96131aef21c24ef16756e4c4d4d18b
  ops/inv_freq/head-64-theta-130000:
    input: 40643520755b5905
    out_sha256: a5cf95ef1627334c788cfc1b3d0ebe34f38cded5192d7ad4c8c980eed5f7d5fa
  ops/inv_freq/head-64-theta-500000:
    input: 07c80228bf7f5ca6
    out_sha256: 77ae1cf044b590289f069b80898863168ed0fe2e56d4f146c45a2984208e9a4d
  ops/inv_freq/head-8-theta-10000:
    input: e1cee1fc9a7d4568
    out: 3F800000 3DCCCCCC 3C23D70A 3A83126E
  ops/inv_freq/head-8-theta-1000000:
    input: 5692abdd8d4573ac
    out: 3F800000 3D0186E2 3A83126E 3804A2AF
  ops/inv_freq/head-8-theta-130000:
    input: bdb22ae755770d95
    out: 3F800000 3D57B640 3B35C3A1 391928B8
  ops/inv_freq/head-8-theta-500000:
    input: 3e1a2d2615b36e56
    out: 3F800000 3D1A08C9 3AB95D24 385F10CB
  ops/inv_freq/head-80-theta-10000:
    input: 18db59b8cb1ae9e2
    out_sha256: bfba2dc7cbd71abd8b998dd167a1890d3b2f65ba62c4cfd77c2951d55dcdd454
  ops/inv_freq/head-80-theta-1000000:
    input: 0844c78c731aefa4
    out_sha256: b485e9f0bd6e2d721136c9d92a46245711ad7a45a289d1fd7d15056351968edb
  ops/inv_freq/head-80-theta-130000:
    input: 79d20c2d207ed0c5
    out_sha256: 61dd81f558c7f769cea66959fb7504cbb9bb02149923728f1bd5379d57455c63
  ops/inv_freq/head-80-theta-500000:
    input: cb5f62a9a6030362
    out_sha256: a6acc8d4856f9ee3773e5c2c490bb55df180427046fb4b1375018b85770e4b4b
  ops/inv_freq/head-96-theta-10000:
    input: 7509cc330d4e32f4
    out_sha256: 53ccc673be1e24adf475186ffe23f86df3ca8b5ff490bb325f9ec9a8d804fde4
  ops/inv_freq/head-96-theta-1000000:
    input: 74ad9397d287452f
    out_sha256: 40112150c11d6ba1f3c851ab790f3a7282699a50d9df6da4e16b923ed104b282
  ops/inv_freq/head-96-theta-130000:
    input: 11a263a937176555
    out_sha256: 764bf1e2554575efd9d27ed7a3da2f58f3789b35ec0889a6885cba9a0e14106b
  ops/inv_freq/head-96-theta-500000:
    input: 45184ba53753cfb3
    out_sha256: 953ba8af888df994b4516848ebe59f1622aa031e0bc06d3780242b7ef0253610
  ops/inv_freq/normative:
    input: 076fc3e21341e7ce
    out_sha256: da9f6dcfde0425588815509e874515cdcd3d6b8818b6d0136590052e7bbf6f12
  ops/l2norm/small:
    input: 1e4a9b340adbadea
    out_sha256: c1aafada1011cfefb3a628a3460c6a1d2a613d21539c9243e712406f12b09f80
  ops/l2norm/usual:
    input: c7e9d168db7cae55
    out_sha256: 6b061280f42a3a8525180b1bee967efa69da3d79aefed194ef65177d73141cb4
  ops/layernorm/any-2:
    input: 6c2bb07a5bb3ed35
    out: 3FD45DC5 BF9672FF
  ops/layernorm/any-64:
    input: 2088c0dfa40a0ec2
    out_sha256: afb1454fca6a55e76d9dfcf0a58b4c712a638c74f86c7ff5130b56a35d91dec0
  ops/layernorm/any-7:
    input: d73e6d6fc4f9864a
    out: BEE0AA99 C01201F9 3F9175A7 3FBE4250 40154E13 C0C9A142 3D979609
  ops/layernorm/any-770:
    input: 7464bfe526ab1043
    out_sha256: 1c11adc9a14e6a0c0d68131c7870c21aab59ca71b5410f206908161aa9407ed4
  ops/layernorm/constant:
    input: 99911e1e5e4348db
    out: 4012C0DB 3FF56656 3DCABC07 BDB0BEB4 3F88945C C05611CC BFE0A664 BF2ACFC0
  ops/layernorm/plus-2:
    input: d5bed0162601c3a2
    out: BCEF44A0 BFA426CB
  ops/layernorm/plus-64:
    input: ae9a64fcc68a4825
    out_sha256: e53e38485e9056ee4258e8e7f0d79a473a8541781d332e4657b2b6fe7edac1b1
  ops/layernorm/plus-7:
    input: 632afc3d7609fc20
    out: C02ECBD6 3FC6ED71 3F0D629D 3ECCD91F 4056A36A BF9DA3D0 C08D775E
  ops/layernorm/plus-770:
    input: b80282715236950c
    out_sha256: a1d019fd7f05f11f94f5c9793566ca7a79f6360c82ae3f3dfd3ceedac725d72d
  ops/ln/2e-1:
    input: 860ea238aa06f626
    out_sha256: 81703ef7a3e7e30aedc23b901928f8bba57f5e496b0bbc453226c40e3a02a53c
  ops/ln/2e-10:
    input: adf4a5682df51805
    out_sha256: daa85740626b267d5d216299b1c9f64a2db32e2c7789d7acfb5526ef874ab108
  ops/ln/2e-126:
    input: 36f3afe1b715e362
    out_sha256: bdbfe035c1b76eeb5f049ddbc5080d8193f77f2296a29c671d1c1b09dbecebb6
  ops/ln/2e-2:
    input: 9c3a90699d8db636
    out_sha256: b2b89265cbd2a20a6ff10332ac12f3584d93632f95f3bc442cdcfd68b92c2d2c
  ops/ln/2e-60:
    input: 4b1c67c186658b6c
    out_sha256: 5dbc214fc69d9f71209505f2c3c6beb3c25c311a03f0cd69c28d0f99de59389c
  ops/ln/2e0:
    input: bb576057f34b636b
    out_sha256: 8705acd7ba4e2945cfbbef07c1140e8e76763c562f390bcf782bced2b116d8ab
  ops/ln/2e1:
    input: 198134e98363056b
    out_sha256: 927034cd12d3775e0550061e54ca37466aa0f31babbd43fe98b662f2e83e9065
  ops/ln/2e127:
    input: 304995674dec7e75
    out_sha256: c919a4d1f080623f3190122a0df4c80946c26915a201e18530831d1a01306e9f
  ops/ln/2e13:
    input: fb71820e5d37c9fc
    out_sha256: 3a70832f05686d42021aac652b9ff9055fff5b63cc9e4386aa7f61c6239e4e73
  ops/ln/2e16:
    input: 55479804083655a3
    out_sha256: d18a1a4c316fbc9d21e1b463a6955584e972d83928025da428c123c57de01e33
  ops/ln/2e19:
    input: b68831bfc44ae731
    out_sha256: e96c0a4584261c424f82dd1ba456e4f1fdc6a7f6cc4208727136914f7ca3c75c
  ops/ln/2e5:
    input: 47ca4e059ff5afba
    out_sha256: 4830d8af55ee8757509f302f70ae815fcf90e87875f39cc9c4453fea21712591
  ops/ln/2e60:
    input: 042dca8aa06d20bf
    out_sha256: 4c604a3b7b7da779775de198e41a8b5421604feefc0a8e9ab58b43ebee8fdd9b
  ops/ln/around-one:
    input: 0a0338d4974f44d7
    out_sha256: 949a0e91ca07ce2a7f5868b7e8ca8dc3fc9c1eafdb1d002579dbb4fd8f27285f
  ops/ln/around-sqrt-half:
    input: 7f42d7dda04cbcc4
    out_sha256: 64235b10e8b6e57e69798a4fc4ba36b4586936765ba15ca924808dad14237abf
  ops/ln/around-sqrt-two:
    input: d219ad2adf404898
    out_sha256: afdaed25dd3eab720c261a94678ff1ccb5060f839a3d3669e9a7beefbe004348
  ops/ln/negative:
    input: 0449922d3a746aed
    out: 7FC00000 7FC00000 FF800000 FF800000
  ops/ln/other-thetas:
    input: cf809c61d4515335
    out: 41135D8E 412D1DD0 413C6796 4151F533 41682376 4176CC97 4180F1DC
  ops/ln/specials:
    input: 61deec328181afba
    out: FF800000 FF800000 FF800000 FF800000 7FC00000 7F800000 7FC00000 7FC00000
  ops/ln/thetas:
    input: 2ef1446a3103a88b
    out: 413834F1 415D0C55
  ops/matvec/15x1:
    input: 572396c628243f4a
    out_sha256: e01e217bbc5c21c16699820bdc299db5d7d36bbda8d20f0d0f83b5fa960156ef
  ops/matvec/15x129:
    input: faf290e46bee57af
    out_sha256: b18733a265d5058f4fb364f6409224d530f35c949cb28e110067b8c63b1aeb82
  ops/matvec/15x16:
    input: 2635f4ca4f2834a7
    out_sha256: 64b68a8dd8d1f00248d5a727bc2499a985756b610a76358a1ad8254f862e57da
  ops/matvec/15x17:
    input: df9ed0cf20eff068
    out_sha256: 429572cfc509102c359eee8ec7699623b7067a95306797e64ca807d915b4f9aa
  ops/matvec/15x3:
    input: a927765d2066bfe5
    out_sha256: 2a9d5db812cbbd12e492bfa29c650ab3ac78f4a519beb45ed60e1ed699d7d309
  ops/matvec/15x31:
    input: 94fd12e301476a6f
    out_sha256: 87c9ed67df7332a62c1b8f9b0ae0c90ff5ce99fe93abdbc1d5f49c390e9d95ed
  ops/matvec/15x33:
    input: 8070970e5fb1d7af
    out_sha256: 2f46b73302e11ae0bd46040c30e3b433341fdf908e765dac36fb86a190dd68c4
  ops/matvec/15x4:
    input: 08ef15cf3c57d147
    out_sha256: 22b9374b093f7eef25ba46dbbaacfb64c9d367fa4b26f01c4b4134a55838ad2c
  ops/matvec/15x64:
    input: c57b0988ca1dc84d
    out_sha256: 849fe824a4f1d17d315c96f8608c9cb24b91b38538d7f02bda62ed7bae0eb520
  ops/matvec/15x65:
    input: d18cd64210cd2740
    out_sha256: de0fa7c1ae773df1278af13499c7420caea51c081bfd07ab0562fc49eb60290f
  ops/matvec/15x7:
    input: f8406c5bd69eeb18
    out_sha256: b968838c4c30a4af254b831b2c8a477cf6bc2bd3786e54bb7775ef752344a274
  ops/matvec/15x8:
    input: eb3976ebd535fc49
    out_sha256: 88e90c7aec09dbf55af54157703027fcea1aa25a745d81dfec4f5727e0b38bf2
  ops/matvec/15x9:
    input: ee700c1c6b624255
    out_sha256: c764f4dc8b7090b9f1a0840e8e238fce79eaf6bc5fc4604130d4ffc2c99312dd
  ops/matvec/17x1:
    input: 08d08dd5b06fedcf
    out_sha256: d0ab033036b4ca9a5b245f9926150c20ae3e815de622f1be643254ce2a68d38b
  ops/matvec/17x129:
    input: 52b909a97d47ec7c
    out_sha256: 326009bfca6b7033ab1c24595984d0e122f725362324bc72e7efcd25cdf70776
  ops/matvec/17x16:
    input: 4fdb1676d6947f84
    out_sha256: d205131a403bde6132fd0ab2040da66a47bec33006d4baa595d7cc4e8e707508
  ops/matvec/17x17:
    input: dc80f83c5ca3de40
    out_sha256: 306e5ee7d0d21feab37a14bf445d0cc4f22ef042c30c5fb2c3a5b91155a2e2b5
  ops/matvec/17x3:
    input: 921b21aeba47be72
    out_sha256: ac06c3f94cf2e6a9b8606614caf9cb1d79d968754c9bb8a6a7ba4bad4800c164
  ops/matvec/17x31:
    input: 605636808340631f
    out_sha256: 13b042bc8d6439b753ac4c41ce99ddad10a7d0437d9bd6f45cd5658d0799eba0
  ops/matvec/17x33:
    input: a8e7727bb0fa2e99
    out_sha256: b9978d95db06667e4595b153952bbddccc24d4c20711262aa64d1c0e3ad8779d
  ops/matvec/17x4:
    input: 19172367f89da1eb
    out_sha256: 61b0699baa22378568dfe3674112b4ceb6cc430c5760c7966d270742e54e0dca
  ops/matvec/17x64:
    input: 417ff6f1536864ba
    out_sha256: 1b874db666d963ead78e8d52b6714666663bef7c216c6b27e50b9eb9f4d54167
  ops/matvec/17x65:
    input: 4e44088eeb1120e3
    out_sha256: d3e47b3cbf9738caacfa31c7e52f9a8696b0a72dd5932abcb108893ee87cb8c2
  ops/matvec/17x7:
    input: c8856ed4aba468d3
    out_sha256: d94b4914a0ee72b3b5faf243f10598120e2d2f3c13980f7f92821cc10de743e2
  ops/matvec/17x8:
    input: 6572d209e3981b40
    out_sha256: a4dc5e55a30a0dc248e56281d0817c91bfb4eef35244fa2da18546e111a68eba
  ops/matvec/17x9:
    input: f34ee366c7c3b355
    out_sha256: 9083b7f916297fbf758da857d927a1c297570ce1171231dd79b6ec32957073b0
  ops/matvec/1x1:
    input: 2d4cc9eeb72ec591
    out: 3DC8DC3A
  ops/matvec/1x129:
    input: 7c7e5e22956b4671
    out: 403D8B06
  ops/matvec/1x16:
    input: 6fa0a5b24682b60a
    out: 41397A0C
  ops/matvec/1x17:
    input: 5444094de5f79e78
    out: C128EFBE
  ops/matvec/1x3:
    input: 24633b915ab759be
    out: 3CCDBF81
  ops/matvec/1x31:
    input: 2a9289242f615816
    out: C0154BAA
  ops/matvec/1x33:
    input: 5afe5e76ea42ba52
    out: C0B6AEFA
  ops/matvec/1x4:
    input: 1bdd2f81455748c7
    out: BFBC138E
  ops/matvec/1x64:
    input: acc803623cb7603c
    out: 41738C4A
  ops/matvec/1x65:
    input: a37a82d38ec8fe8d
    out: C1DFA114
  ops/matvec/1x7:
    input: 5809d263406054c2
    out: 4031B7B5
  ops/matvec/1x8:
    input: bc5e23fd6b26e99b
    out: BF388D0C
  ops/matvec/1x9:
    input: bd3c8fced3906bcc
    out: 416F9A05
  ops/matvec/32x1:
    input: 3bf67e5c4da5d140
    out_sha256: cc011a7ad42b25bd25017f624459340230e0affb90dc1ec6ad1b786043b898e9
  ops/matvec/32x129:
    input: 4f158dcb9498e6b0
    out_sha256: 8453357297cd19695a085525bffb47bbe6d985c7ee435be04ca04fcff40113e7
  ops/matvec/32x16:
    input: e505e135458e7ecc
    out_sha256: ad0125dd0ec717668d687e8d5c518429200e1647bd9aaa4361c6931784ecb976
  ops/matvec/32x17:
    input: e50166c7476bff99
    out_sha256: b2e2d095e2d88ddde9189ef403cde3eb4a9afc17ab60ead502e3d0ee4e551308
  ops/matvec/32x3:
    input: 6445968cd3fdd408
    out_sha256: b1535b21614989ee11fce06945ccc2e602c4eac611b07383455db80c11c7d17c
  ops/matvec/32x31:
    input: 2f1004de2a66aa67
    out_sha256: 4259456f1fa16ef23fc4a3445dd5a70abd8c25f66af5e0a28473928a18bd63b9
  ops/matvec/32x33:
    input: ebb51dc2d81accbf
    out_sha256: 79396e989bacb152a0a42c50c230e8b8aaef2ab4e11c508393ce82addba45bc2
  ops/matvec/32x4:
    input: adca46e8dd6fe090
    out_sha256: 2648a49750b73050f75d9b2b734fec07d7b367016a0a8b0d1c3a12516f665a54
  ops/matvec/32x64:
    input: dcbdf74e9c6954dc
    out_sha256: ac50f49f84c5f6c7dd9ea6e12830fc93add8685a7f79d0cfdf8094a284867a0a
  ops/matvec/32x65:
    input: 6a3095e830c46fbf
    out_sha256: 798e29a1f60cf9ad08fbb25a030012555b74ce44a325f195be9e1798c6027166
  ops/matvec/32x7:
    input: 9c564b272864a5ae
    out_sha256: 156b725aee312a0e5ef0136cb388cd52a0aeefd112499dd43995d0c20e0b4526
  ops/matvec/32x8:
    input: b15a62eca6b18eb6
    out_sha256: b29c72cca79ec3462e6556990b479763ae163a765447239a80cd1431bba31f3f
  ops/matvec/32x9:
    input: 1cdb675de5b34184
    out_sha256: e0d5bf3d04ff555dd5002275b5c4d424149fd8628d25182eb00c16876aad964d
  ops/matvec/33x1:
    input: e668af01e8224dab
    out_sha256: 6f7aefad75d4e16cd68384d7de6f9211b80b45b0d8e4833700df15f3bc1c06d4
  ops/matvec/33x129:
    input: 8f895c87af7b649f
    out_sha256: 0ffb03adb1026efea22b45a804ad081731b4ced9aed65b25da4eff606a2dddf0
  ops/matvec/33x16:
    input: 501d62f6eec38dbd
    out_sha256: 299854a907c2035bd0eec3556f5fb112cad051faf57aa39de1d35862a733589d
  ops/matvec/33x17:
    input: aad51e8b36992ff0
    out_sha256: 9996db629386eaec048845f0785576e9936da283f533ec523fa4a667931928b0
  ops/matvec/33x3:
    input: b7801e32b941c97c
    out_sha256: 0ad7debe4f7c3a911a1ef0fd4a63f252f96f77120cfbdad4d00741114f4190ed
  ops/matvec/33x31:
    input: 17b40babaafeedd9
    out_sha256: 376f5fbac173a7a79d96c85dce5c87d5e2d546e0befeae9012312623a2af1f88
  ops/matvec/33x33:
    input: db9269a145a032e1
    out_sha256: 1fab939b3afb55cf36d868c45db6d0b91066e0289ede4aca1efad77ff440a975
  ops/matvec/33x4:
    input: 7fcce3ac711164a3
    out_sha256: b4f37d873b1db2e0fcdbe1470954359f08a6f3f2f434628d0940f9f70508b9ee
  ops/matvec/33x64:
    input: d211b459f8a6ced0
    out_sha256: 6cdc32eb2765b1df8f0e87c0f527ba798699928ea80caaf946ad957191709a57
  ops/matvec/33x65:
    input: 5804cee921460178
    out_sha256: 001e08ba5ee4ab98fa21e28e6ac916bfe474a8df7a45e9d1540e8c54901d9f37
  ops/matvec/33x7:
    input: 98b53e93dda1e18b
    out_sha256: 7d078814fc1a818a6d875c1285b959c0e33e7afb9010a6c1dc33cfc7033ae0a8
  ops/matvec/33x8:
    input: 35c3d15fed2033ce
    out_sha256: 276da667ce887ec3bcaa5f4698adc6be09a9e77e489bbdc72a9c37d5fd0c2a9e
  ops/matvec/33x9:
    input: c6114259da2af743
    out_sha256: 533e883ddaa106efcc64df11391a630868ef3741974e97e15fe4275359715cc0
  ops/matvec/3x1:
    input: f8602cd6b5960bab
    out: 40D6C116 BF8725A6 C0E3B6AB
  ops/matvec/3x129:
    input: 18660fd2c8826226
    out: 40E29F3A C19FEA37 40DB0489
  ops/matvec/3x16:
    input: 705aab4c4832ae19
    out: C0155FA4 C0178B13 C0B42463
  ops/matvec/3x17:
    input: 2a9899dfd04f3004
    out: C088B0AD 3FD9B50C C14F5227
  ops/matvec/3x3:
    input: 2fea78a938103dda
    out: 3E94581C 40701E86 40E8D692
  ops/matvec/3x31:
    input: 0570607795c02d6d
    out: C1FDD6C2 4077C3E6 C0B89CC4
  ops/matvec/3x33:
    input: c1d9ceb274f27db8
    out: C090C02E 412AD6B4 C08CBF58
  ops/matvec/3x4:
    input: a1117794f2a1cd83
    out: BF196774 3F9A3311 C03A5442
  ops/matvec/3x64:
    input: b677186f13f734d4
    out: 4019D9C3 4184B072 41DF219F
  ops/matvec/3x65:
    input: 7c5e567420e87d11
    out: BF88D049 C1E67137 4150B183
  ops/matvec/3x7:
    input: f13552f91fa32111
    out: 3FBA2AF1 C00FBD6F BF28282E
  ops/matvec/3x8:
    input: ebe0f8721f139789
    out: 4062982C 4141E30F C1378344
  ops/matvec/3x9:
    input: 7c9938aa8f1e36e4
    out: C0F6B265 BFD4D0D0 BF9D82B9
  ops/matvec/65x1:
    input: 602256b55c37408a
    out_sha256: 79e59c62e687810e3fb15642754fcf9d562e06f0f2f36e29b6da2c34ec63c75b
  ops/matvec/65x129:
    input: 643629563f67434d
    out_sha256: 1b7f4345bb8a1218c09c14226c8d3416898249d4f511a6db5bc72aff9ee3395c
  ops/matvec/65x16:
    input: 2f5bccf8faf2c67d
    out_sha256: 1107de7b2ac7fa0bf6094b3e57ad9ae1fca5fd10a32f52f1cf5a1f397fda739c
  ops/matvec/65x17:
    input: c2b983f6c7d80521
    out_sha256: 7c01367503e44dabbd81b7bb78352d33e18a43de48611c0379d10646ff2bedb3
  ops/matvec/65x3:
    input: 37d5af6308b9f6ae
    out_sha256: ec36121643b1780c224ba799f252efb412129ad5baafee824cb2ecf891a95cfa
  ops/matvec/65x31:
    input: 581c872442e9ff94
    out_sha256: 5ed9b284f2e2b488b57c50524e0d7c0978dc09ac5b4f48754480a448f62cd28f
  ops/matvec/65x33:
    input: e1223365decb8226
    out_sha256: 5157854f425747fece35a6bc6f01909ef803d2c1c021ac87d280ca7012378a2e
  ops/matvec/65x4:
    input: e7b11b6ed3fb0dfe
    out_sha256: aaba6643b4490c04ec399994d2828c27d194ee9028fb9186aa6f68b4f328aa54
  ops/matvec/65x64:
    input: 64f485a9be0d53fd
    out_sha256: 77af02e03f2ae76d22f37de623e90f084c94109589ec73d816b7b78069df55ee
  ops/matvec/65x65:
    input: f012385e5146a2fb
    out_sha256: db1840b16af837fc72088884b68ac8a73b3bac78403305b91dd588dc775514f4
  ops/matvec/65x7:
    input: a15b39a1e9ad61a1
    out_sha256: e277bed84b653c7636e87217835c7c5a1871ac48dc66985586126701d55f7e36
  ops/matvec/65x8:
    input: 6028d2fb7a789606
    out_sha256: a2c5d2d6d7697e60870bb342d2c6146d47c7aafd848868ebdd908a8ce674991b
  ops/matvec/65x9:
    input: 5122809216baf2ec
    out_sha256: d467226c93b0e7453c1874a12ad7a1aef9f974b3b65eb959fcc3514a49e8e48b
  ops/matvec/8x1:
    input: 48f95ac25e9ea427
    out: 3E15A04B 3CEC2FCD BEE87A1B 3E6AF33C BD18B7B4 BCB0D4B5 BCFD7FB3 BD0F7178
  ops/matvec/8x129:
    input: 77c9d5b90a844ee2
    out: C09CEBB9 40B5FF12 429142E3 C150F158 41D02B32 C2418AF4 C213FD77 C23E55F8
  ops/matvec/8x16:
    input: 62ec716461bfcfbf
    out: 40F9A86F 3F3D1512 3FF08E7F C131EE3B 3EE28B50 C097EB79 C13A2CFC 41E63AB0
  ops/matvec/8x17:
    input: e7e1989914c64047
    out: C0EFA159 C1998DF4 41AFA1AC C18C076B C0BB2265 40C07292 BFB64E95 C10CCD83
  ops/matvec/8x3:
    input: e73c65d6b8916fa0
    out: BFA48740 C01C7617 3E6AD210 409C1AF8 3EBD19A0 BDE63746 3F309FC4 3FB03912
  ops/matvec/8x31:
    input: 66d4682689c08d82
    out: 40B71817 3F8A046B 406FA3C4 4134078A 400978AC C11D4675 BE4E249E 4135E13D
  ops/matvec/8x33:
    input: 7b1cf53677164527
    out: C0E651EB C1C5C744 407FE083 BFD9987F C1B6F4DE C01E6005 41925B92 4196F849
  ops/matvec/8x4:
    input: 785b6855e195d6e6
    out: BDFE7E98 BFF8236D 3F9A89F1 C036F167 3F5FCE5C 40197762 C08AC1BC 400A3790
  ops/matvec/8x64:
    input: ce57e5dd9809ddb7
    out: 40A28601 4184504F 412152DC C18BCBE0 C0852FD5 C1A68785 C1B756CE C18219AB
  ops/matvec/8x65:
    input: 29ab59c1a683a9cd
    out: 419982B5 4019BC49 419B22BA C0D1A906 BF5DD13D C1BFBB63 C1B38ADC 4160254E
  ops/matvec/8x7:
    input: 7886b3cd0a416dc6
    out: C115E230 3F38B806 BFAB977C BF12FD7D 3F8C3B0F 41141D69 3FEF9E24 40834DDA
  ops/matvec/8x8:
    input: 77b08a879ce279b0
    out: C00EC9A1 C13991B2 4068CEF7 C0069AE6 C059AE9E BF924218 3F0E7145 40B859E0
  ops/matvec/8x9:
    input: a2d87e7aeacac403
    out: C1202B82 BFDBEE71 C0295E2F C03505E2 417FE3DA 3F7CEC7A BFC4F3DA 40F66834
  ops/matvec/bias-32x17:
    input: b7627d259af532a9
    out_sha256: 4dc47b9e24429402902edb01515c90354823a31614ce97cbe944787843fe2ce6
  ops/matvec/bias-32x2:
    input: 882a85b98a546ce3
    out_sha256: 4a5c68ff6a90e85a4af33ffc559ebd77cb081e8a13743b9fa91e37f04e2c37e9
  ops/matvec/bias-32x64:
    input: 2b46660577f27898
    out_sha256: 9408f83ab63dca14d9f29ad922eddc53a8edb043991df08c214f4d5085a94eed
  ops/matvec/bias-40x17:
    input: d08dca8f4e3877dc
    out_sha256: f9c274ef6ed25ae705544e8ac780e5183adb54c81c40a0a5a26c1150807360ae
  ops/matvec/bias-40x2:
    input: c08446d3e4de7c5d
    out_sha256: 2fc08dbf86b47d16c381e2ce80e2c334a83c83eb1a6ededc299e41111f6bafbf
  ops/matvec/bias-40x64:
    input: 7c411acb0acf11fd
    out_sha256: fe3e3e8d439b3cb489c4489d7ac1a41f2cc81e7f4058b4c5ef3b529c89f75932
  ops/matvec/bias-5x17:
    input: 8fe4c845ab0a2bde
    out: 40A19430 3E225A48 4153469E C00BE770 3F6EFC2C
  ops/matvec/bias-5x2:
    input: a3778f68db77bbf6
    out: BCCE7110 40638F2E BF00C04C 3F387BCA 3F23B5C0
  ops/matvec/bias-5x64:
    input: d590ac389e39bbb2
    out: C10CA239 41906199 C0E26E4C 410E4CBE C138350E
  ops/matvec/cancels-near-2e-102:
    input: 0d86bcba685aa518
    out: 01000000 81000000
  ops/matvec/cancels-near-2e-103:
    input: 54f96c3c546f3a7c
    out: 00800000 80800000
  ops/matvec/cancels-near-2e-104:
    input: 0eec4be0259bb3ed
    out: 00000000 80000000
  ops/matvec/cancels-near-2e-110:
    input: 04f0ded5ddeddba8
    out: 00000000 80000000
  ops/matvec/every-row-flushes-1000:
    input: e77bfb5cd7d3a26c
    out_sha256: fc19b1997119425765295aeab72d76faa6927d4f83985d328c26f20468d6cc76
  ops/matvec/every-row-flushes-2:
    input: 1f627fbc5e9048c9
    out: 00000000 00000000
  ops/matvec/every-row-flushes-64:
    input: e7cc8871f3097808
    out_sha256: 5341e6b2646979a70e57653007a1f310169421ec9bdd9f1a5648f75ade005af1
  ops/matvec/every-row-flushes-8192:
    input: 632822e13d045519
    out_sha256: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479
  ops/matvec/flush-huge-input:
    input: 8489abe3a221cba2
    out_sha256: 3f595dc69b7bcf72cb4a9d0bfc356c74c830420155dd978c224d36d73529e62b
  ops/matvec/flush-ordinary-input:
    input: d0088751df5633c3
    out_sha256: e544546000bdcb40cccb76c2eff7c5d5db008a287c5a0068fa727232e9466e1a
  ops/matvec/wide-1536:
    input: e9fc7e1115842c2c
    out: C27C5B96 C1FF65D0 C1CDD6E0 422BFD69 C2D17FB8 C357E282 C34D238F C2AA93FA
  ops/matvec/wide-4864:
    input: cb8ad0f5608159e0
    out: C31BA907 427292CC C3340870 C1A42FAD 413B87BC C35D2428 40901471 C344261F
  ops/matvec/wide-576:
    input: 244547508203ba71
    out: 4213269C 41C75EA1 42770451 C1107DC0 423B03D9 4280ED0A C1D45498 C2A14919
  ops/matvec/wide-896:
    input: 8c162f97fc80ecea
    out: 43147DE7 C242CD02 42D21DDC 4295E39F C1827E16 4293E726 4233A5B1 42DA3532
  ops/mix/head-2-positions-1:
    input: 7c46aa00f2eaad44
    out: 38B301C5 B9284EE9
  ops/mix/head-2-positions-130:
    input: 4270e92709fe980d
    out: BFBFCE73 3FABA0FA
  ops/mix/head-2-positions-17:
    input: 3f255ec920969469
    out: 3FA794D6 3F08E465
  ops/mix/head-2-positions-2:
    input: bb36001ed5284102
    out: BBC873D6 BA0320E1
  ops/mix/head-2-positions-5:
    input: a6472b3ac52c155a
    out: BF851DA2 BF483E25
  ops/mix/head-24-positions-1:
    input: 6519484140161c2f
    out_sha256: 454be14726e4b0a341139aeb91ca639e226295154ba89b470709c3ef6b6079f0
  ops/mix/head-24-positions-130:
    input: ed46d43b41224a24
    out_sha256: 11d57e7baa9394b4b8689f034f4272d7f3d82cd119be63e93d6ec922a2a1f2d1
  ops/mix/head-24-positions-17:
    input: aaaf275209a209bf
    out_sha256: 455493849aba27687600cc003f07eae8a586170abca5fb29b2b652733a7d0b9e
  ops/mix/head-24-positions-2:
    input: 2428fdcfd67aee3b
    out_sha256: fca04fb2f1e69d216ff978c09f9ab4972694920e559f4c38ca952aac6a625e4f
  ops/mix/head-24-positions-5:
    input: 716bbde918bcc60a
    out_sha256: 348a06aea57a4f74067910f6dec4c56fda12cfc61cde3e85bdbee4bd458c57f3
  ops/mix/head-33-positions-1:
    input: 040c5d351c4a89fc
    out_sha256: e5d38ef503ffe97e77820d125893f933f0ad5bc4631fb6d56dd3b4e5d21753fa
  ops/mix/head-33-positions-130:
    input: 350517d3f7d81b74
    out_sha256: 3f8d62a6f5ef5439348d513dcc8abe0dd43bf01c0625f8b55f8c53d37636fd96
  ops/mix/head-33-positions-17:
    input: 4bdafd12055676cf
    out_sha256: 8589b36f0606f4ad5f58c3db7d967524c9ccaab54292912be585deefc8a21edf
  ops/mix/head-33-positions-2:
    input: 027531368861f79e
    out_sha256: 5cde2f02c70af382a1c394e7accf8eceac000ca79c2bb7c60ca123e617d799b0
  ops/mix/head-33-positions-5:
    input: fb1744c0abf3946b
    out_sha256: 0e56adbe6f2c56bfb4eb5463817aba34cebdeaec79b507b4b36c506a024cd27e
  ops/mix/head-64-positions-1:
    input: 9dcbbb8d1901bd3b
    out_sha256: 3656af6a87ecee47b78f68e9ece41368e6dc7af7d520cae3232f7d84b747137c
  ops/mix/head-64-positions-130:
    input: b44f6b01e530a218
    out_sha256: b5ae9bb1879dea7b36fc67d6d711e64a229b83c2284e220e134aabb2600f6b46
  ops/mix/head-64-positions-17:
    input: 762a80494e78a6a1
    out_sha256: 0c1a5dcd5b5f6d539b2fb89242eda462b6984a108e79540757bf5b9107ddbdd3
  ops/mix/head-64-positions-2:
    input: d4bf40ca9f08324d
    out_sha256: 19de19ba8f375821d4d8dbf7a8fd9e821029f618c670a436bdfc891483e8b485
  ops/mix/head-64-positions-5:
    input: fe4a18cce685a762
    out_sha256: b48a9585cd70de9becc30da24c5373d6270d0edb63a53d66a4c52ba24b8a1fcb
  ops/mix/head-96-positions-1:
    input: 2c7f521eb0e73061
    out_sha256: 607a2618ed245d4f3534e2e51bba85579c8f7b613400f1f283396c66d6a902cb
  ops/mix/head-96-positions-130:
    input: 4ecd633419458bbf
    out_sha256: 3e2f13a4a001b8f237b2b65565c0ee67ba6cf814549830bacb8780109b83fe4a
  ops/mix/head-96-positions-17:
    input: 5894b7c74e3b3ebc
    out_sha256: 6a660a2fb8cd09a733dbd7d11e3fc1541c3b2ee4effc4143be5840c793af43d1
  ops/mix/head-96-positions-2:
    input: 64030ec149a04d7a
    out_sha256: 9d694df3b075f521bd0b352ac82aa6239325b0d090ce4f0c67b97b43d058e052
  ops/mix/head-96-positions-5:
    input: 31fa591211d6897b
    out_sha256: a915168535f907a8ecd3ce7fa3e8bb46691c3bc227264d3c55764b7f171455b3
  ops/mix/tiny-weights:
    input: 901f2da9bee3fb82
    out_sha256: 79f590e0fd5ce0c319f55e72b039057c537a92ab44d399628da8db1c56b00b53
  ops/mul/boundary-rounds-up:
    input: e49a5dd335e088ff
    out: 00800000 80800000
  ops/mul/boundary-stays-below:
    input: 134834749d9093ae
    out: 00000000 80000000
  ops/mul/boundary-sweep:
    input: 993a5f2f817b9f1c
    out_sha256: e4395e03ea1a64f4957ba534aa0217e99e4ea5c5d3bf89e2fb55b3f91f4fc2b8
  ops/mul/flush-keeps-sign:
    input: 833f34fd2aacb1b7
    out: 80000000 80000000
  ops/mul/greatest-with-specials:
    input: 238d934d1529dc74
    out: 00000000 80000000 00000000 7F7FFFFF FF800000 7F800000 FF800000 7FC00000
  ops/mul/infinity-with-specials:
    input: 9a2aeb0e20693a7b
    out: 7FC00000 7FC00000 7FC00000 7F800000 FF800000 7F800000 FF800000 7FC00000
  ops/mul/large:
    input: 4ca6d3e787392653
    out_sha256: f28ee47a1fdfd1d5dc8bba039e8807024f115e5ab76b415437e812dde49e82a0
  ops/mul/minus-subnormal-with-specials:
    input: 001c120b066e9f1f
    out: 80000000 00000000 80000000 80000000 00000000 80000000 7FC00000 7FC00000
  ops/mul/minus-zero-with-specials:
    input: 5e4bccf7a9e55e78
    out: 80000000 00000000 80000000 80000000 00000000 80000000 7FC00000 7FC00000
  ops/mul/mixed:
    input: d9cb10b8cc835133
    out_sha256: 9836b547ed62ddaafc32acaaf6e146b8ef25f91def91d2aaf8420f9ee621f326
  ops/mul/nan-with-specials:
    input: 9b3507a67adf5e8f
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/mul/near-one:
    input: 0e8dace68c3a95c2
    out_sha256: 053b1d635dd40a1fbf9de3d25d56f6843422f722e7c1805c540e9b19196af316
  ops/mul/plus-zero-with-specials:
    input: 8f95810be43f06e3
    out: 00000000 80000000 00000000 00000000 80000000 00000000 7FC00000 7FC00000
  ops/mul/self-test:
    input: 3687b02cd7154fe7
    out: '00000000'
  ops/mul/small:
    input: 00920d4bf2b2a88c
    out_sha256: ecaab86787c38f469eb7c1a168514400603f03877a89e3c127ad3559ab2ca653
  ops/mul/subnormal-with-specials:
    input: d52224dfd02f2e02
    out: 00000000 80000000 00000000 00000000 80000000 00000000 7FC00000 7FC00000
  ops/mul/underflow-both-tiny:
    input: d4f0a7d275995809
    out_sha256: b9883d0cffa9e9ad5e359f24157043294a1e533995c0dc3bfcbb4dcda724a7fe
  ops/mul/underflow-tiny-and-huge:
    input: 46481966fb2dac62
    out_sha256: 473c0085263dd87ffdaeef4eb54a8ff0b982d6c5bf05c14713ad8c80995c1bfb
  ops/mul/underflow-tiny-and-ordinary:
    input: 5029d0bd890ccf2d
    out_sha256: 19b8aa75b588cab5001b0e91169db577940dfdb9e0f98800223950addae4d694
  ops/muladd/cancels:
    input: 7822e4dee9d6b835
    out: '00000000'
  ops/muladd/product-overflows:
    input: 968a2d6436e9c712
    out: 7F800000
  ops/muladd/product-underflows:
    input: 8e3f38be4657283a
    out: '00800000'
  ops/muladd/sweep-1024:
    input: 8869e2c311a64bda
    out_sha256: 8e281521f1e39130a46894b655251ee37a72fe72db1205d242a75c0e8719746f
  ops/muladd/sweep-15:
    input: 0e4c73ebf5ab1b95
    out_sha256: d466b243d2b9e073a3b72a33264c86ebc3a237ede72ad17b65f2d4f18777a84f
  ops/muladd/sweep-3:
    input: 84c3eb6334b4d279
    out: 414A2D51 BFEBAA7E C0B1755B
  ops/muladd/sweep-64:
    input: a20724c88f4626f1
    out_sha256: 3e26d7be412e6eff610422929d7abb16dc4f053bf0e750b5795feb22ed5d3288
  ops/muladd/sweep-7:
    input: 036d9f3a4f65b4b4
    out: BFC00746 BF858BBA BCB5BFC0 BF5E7E78 BFD1327E BE95415F 3EC18B54
  ops/rmsnorm/eps-0.00001:
    input: 53f2547d85e708c2
    out: 3E9A5FB3 3E9A5FB3 3E9A5FB3 3E9A5FB3
  ops/rmsnorm/eps-1e-12:
    input: 06bab34f5785a5ea
    out: 3F7FFFF9 3F7FFFF9 3F7FFFF9 3F7FFFF9
  ops/rmsnorm/eps-1e-6:
    input: 99907fef87280569
    out: 3F3504F3 3F3504F3 3F3504F3 3F3504F3
  ops/rmsnorm/eps-zero:
    input: feb7f4cad5dd7394
    out: 3F800000 3F800000 3F800000 3F800000
  ops/rmsnorm/ordinary-1:
    input: ffa1c08ae31ea844
    out: 3DB1FFFB
  ops/rmsnorm/ordinary-129:
    input: 378db0d5d0652e57
    out_sha256: 3061145c06171798cecab99e65fed7866109f53066c91faf3ad049f0719f72c2
  ops/rmsnorm/ordinary-16:
    input: 2f0a8378a6efaf17
    out_sha256: 602345ef44221ba29c5318a13880ada853d17c344391b9c2fc91f898c3621a7e
  ops/rmsnorm/ordinary-17:
    input: ececf1042556a701
    out_sha256: ac56e139089f8c8ac26551bd8a52451d1c34aaf32aaaa939169c7d0f77dbfe11
  ops/rmsnorm/ordinary-2:
    input: a2205966e3db8925
    out: BF015EC0 BDA8B80A
  ops/rmsnorm/ordinary-24:
    input: d83e5be3a675d3d4
    out_sha256: 0b76156aace7857d1d96780ef1f86a18ac79e3c0bb387c03cce058dbd91a19ad
  ops/rmsnorm/ordinary-3:
    input: 05e1a1524272a3a8
    out: BF54FF4B BEE3A44C BD946BAD
  ops/rmsnorm/ordinary-33:
    input: e4a402eb4b5a229f
    out_sha256: b709fc7d310a78cf09dbfea6923f35f41e9c9ac78803e77eada3ce3b1e24457c
  ops/rmsnorm/ordinary-576:
    input: 63cd4fa48f09e616
    out_sha256: 90e1b4935fbc99873fc7cd607029ccbaf80b99a69795105552d53034b42b682d
  ops/rmsnorm/ordinary-64:
    input: 4c38cf366213f37f
    out_sha256: e039dd03694bff6697a033af365c4fe94e281ceb76486f799df16c3d926994d9
  ops/rmsnorm/ordinary-7:
    input: 5a7b2d130e4a9c68
    out: BED9785B BC9021C0 BF9225B6 3E6478C2 BF3D8CF0 3E1AFB58 3E732AC4
  ops/rmsnorm/ordinary-8:
    input: 342e04d249451acf
    out: 3D6CBF1A BF344E3A BDF105B1 3EC2533B BE868016 BE1AE11A BBFBEA66 3C9147ED
  ops/rmsnorm/ordinary-896:
    input: 124fa7500f415653
    out_sha256: 4fa02886bf3e33861363b1f38a0d2d9b79cc1f67167223f2950efe1640d635cc
  ops/rmsnorm/ordinary-9:
    input: 2ce0d1097f901075
    out_sha256: 1922b3d24a4f1ceaccab31cbcef669757ffed7736fb8e7d56b56e816d6355506
  ops/rmsnorm/ordinary-96:
    input: 3d49b37d5af3e711
    out_sha256: 586c9fed58f8378527bf0c45bdf9d26f4fd1a635dd4a5475162d42b236db0466
  ops/rmsnorm/ordinary-960:
    input: 25f55de6e065f4f0
    out_sha256: 66eb8dc72538bb48c98d74556a1529e86a0e01de6e393d7e550c397e03c36e3a
  ops/rmsnorm/outliers-1:
    input: ed74f4efe32bebb2
    out: 3EA3FFFE
  ops/rmsnorm/outliers-129:
    input: 5fd8f06d20216e10
    out_sha256: e7a7bd079e4fccbd303927311fb0b64d89bddcda072ac29e562c2c1a55ad2bb6
  ops/rmsnorm/outliers-16:
    input: d41cb6d883c3e3c0
    out_sha256: 2f05313ff3be39060b8bf529275e4f1e49abe9d363f23be0866d83ecf05b7045
  ops/rmsnorm/outliers-17:
    input: 7d79715ccbc9b8aa
    out_sha256: 4de0bb24e9d75ead7a83c889bbd787b89d9d92f068409f521438dcbc5ba335d7
  ops/rmsnorm/outliers-2:
    input: a8994b862e9ec011
    out: BFC04BD5 BC374ADE
  ops/rmsnorm/outliers-24:
    input: ee4fa8ebadf12d7c
    out_sha256: dc469e44688c97d3d45a4d2115a297a5f34c92367dd87080da663e86764bc75e
  ops/rmsnorm/outliers-3:
    input: 8ecf321aaea776b6
    out: 3D0208EE 40B3C8FA 38B68DAF
  ops/rmsnorm/outliers-33:
    input: 3d18443ede3744a6
    out_sha256: 3daae8cc1012424cd3b25600a5bb49b8be9b13b6f69baadbb0d95313ae1db4e3
  ops/rmsnorm/outliers-576:
    input: 290c0eba37930705
    out_sha256: f3643e1b6019468f08893f3dcc2e15289b2f962e2e4eda3f0e821a621cabe31c
  ops/rmsnorm/outliers-64:
    input: d7cede5f16c80532
    out_sha256: 1686f10ee53135fb54dcab5d4d1570e2c0c743d2aa229c049a853f9825593d34
  ops/rmsnorm/outliers-7:
    input: 4f93a61d9dc12957
    out: 3E7CD14F 3A4C721A 3C132226 BC431B3E BA89747D BF8134C9 BA1BC163
  ops/rmsnorm/outliers-8:
    input: 0dda0141f0ef92bb
    out: B9A8597F B5FE5DE4 35800DF6 BF4AFF1B BE31C3F3 3AFA5AE8 3CAB21DA C00F7978
  ops/rmsnorm/outliers-896:
    input: aef616df89f42067
    out_sha256: 888ea70f042ff945d2c1570c2b254df9164e774ab73da164d1af54d54c1299f9
  ops/rmsnorm/outliers-9:
    input: 4bbd63c1e57b4772
    out_sha256: 08996cbaa309219551db3853af687564d382fa58a1718395f53f3415eaa05e27
  ops/rmsnorm/outliers-96:
    input: 7353d3bc7926c820
    out_sha256: 68f02ecccd9ad691a19f8a59a63f7702fb943509bba4558d2cf38449c7c84d58
  ops/rmsnorm/outliers-960:
    input: 3429d6302f124111
    out_sha256: 8f9250f6c32e51b4e59b4889d0010041aed7fff3abc8740c431dfa629596dc5e
  ops/rmsnorm/result-underflows:
    input: 8379c0ec38a7a76e
    out: 40000000 00000000 00000000 00D9C7DD
  ops/rmsnorm/small-1:
    input: 92c72652923263c1
    out: BCA7F6B6
  ops/rmsnorm/small-129:
    input: 26dd66f7fa826f91
    out_sha256: c091231f9f8869b41c7d25a30663a0899a485ac61753c37b0f20e3f7f1601c10
  ops/rmsnorm/small-16:
    input: 3c88216669f7a51e
    out_sha256: 2deeb5a6f83f6a7b0988ac9b2dc2c9b2fcf0e2cacdf9f7564c96852a0644f670
  ops/rmsnorm/small-17:
    input: 9352ce4cff4b96a5
    out_sha256: 66b5c8276ba7887780feb43d667865cbe9d44bc12cdde15d031b2f7d7f7b3742
  ops/rmsnorm/small-2:
    input: 7c3bb47d177cde1c
    out: 3E9681EB 3CBA3514
  ops/rmsnorm/small-24:
    input: 38c558f6718945a5
    out_sha256: 93fe96764cedbbaa3a96f9a3b9d5ce33ef3205e195c94fad3cd7b7f9f0784ef3
  ops/rmsnorm/small-3:
    input: 45d11fdc401f485b
    out: 3E59B5D3 3EE2CE81 3EC5215D
  ops/rmsnorm/small-33:
    input: c9e7c52af5390081
    out_sha256: f2e73a15d6a95ef05bbabf822c7af1fb917ef28126019a0019ec0aace798d0f3
  ops/rmsnorm/small-576:
    input: 949c6a5c95c25219
    out_sha256: e16f4e8670e82ae79c43e8ca10c56d7fa828879986ba3eb2b48aa3c2d1785e60
  ops/rmsnorm/small-64:
    input: 048d436bb4cf108a
    out_sha256: 7c1b39157c8acf0117475af8aa2ee40b0399fc3858b0ef22f5648dbbec780859
  ops/rmsnorm/small-7:
    input: 230c7b2759cac6f6
    out: BFCE863C BBF901A8 3D0E723D 3D38D112 BE2FC1A9 BF2F3251 BE0F5B60
  ops/rmsnorm/small-8:
    input: 548c47cc66b3525e
    out: 3DAF6C75 3BB5F82A 3DC0F2FA 3F96ECEB BE406C16 3FA85C5B BEFA367A 3C8ABD6D
  ops/rmsnorm/small-896:
    input: 0d67285caaf4db0d
    out_sha256: 384caae4ba0a1b903396cdd8bd298532a535725baea186e1c1adf55b51a0f001
  ops/rmsnorm/small-9:
    input: 48a93d42632c6e2b
    out_sha256: 67ab582b00973526c0af4e8dca5c095d47a5b89892bfd07807ce506fd24fb0cf
  ops/rmsnorm/small-96:
    input: 4f8947373f65fc66
    out_sha256: ba24fc4f4a04035ef6bbad1db87fbff8398201b96619812c18c816b023dea904
  ops/rmsnorm/small-960:
    input: 1bde61e5431e56ad
    out_sha256: 23c9e36047bb253f268892fd12b7ce1834155eaa6b49e8461c18f6268c4f9258
  ops/rmsnorm/square-overflows:
    input: 9051303b281e63a1
    out: 00000000 00000000 00000000 00000000
  ops/rmsnorm/squares-underflow:
    input: 32b0cbe7a0fc7357
    out: 3EA1E89B BF21E89B BD0186E2 2BDE8688
  ops/rmsnorm/subnormals:
    input: 34b62df9c50bf0e6
    out: 00000000 80000000 C0000000 00000000
  ops/rmsnorm/zeros:
    input: d7709ac9b2a100d8
    out: 00000000 80000000 80000000 80000000
  ops/rope/halves-not-neighbours:
    input: 898c85bb85d4392e
    out: 3F0A5140 00000000 3F576AA5 00000000
  ops/rope/head-128-position-0:
    input: 39bb5bc8e8894996
    out_sha256: 998c7c781e70cff9158711bf90f2326e359105bb485e0682ba48687aae1452fa
  ops/rope/head-128-position-1:
    input: f891688c281b4455
    out_sha256: 0e617df3d5225d99f3b9a83ccb13ff89ed9d9ea4708ad2ea3075e2db91aa3b23
  ops/rope/head-128-position-131072:
    input: f6259da1326687ea
    out_sha256: ea9aa5b0d7c9ac0af67c1399a00884bdbd900fa2015ddec2e87d323724b7e97c
  ops/rope/head-128-position-257:
    input: 03f239ca36a05a87
    out_sha256: 269c19f21d402ce10f03c1073fe3cdb842cdc70f134a222b520aa043783dd5c6
  ops/rope/head-128-position-7:
    input: 7e9ac0da04879b9e
    out_sha256: 8d4574b8354e000ef0ca6888cb19c8bf49f3a6d8c876eaf0e4c2d9bad1c80e53
  ops/rope/head-128-position-8191:
    input: 4c29313358dfc520
    out_sha256: 7d461595705e20a7245dbdd1e7609492baf0777faf88f2e18b2b4f56afbf731a
  ops/rope/head-2-position-0:
    input: bb216cc730dcdeac
    out: 4023E46F BFF0DDA6 C006B5C0 BFA6F05D BFBC37BB 3E2A2908
  ops/rope/head-2-position-1:
    input: 6d65edb695ad3231
    out: 3E7D34F2 3E346D92 BF70BD3C 3EF9892E BFCCBC1B 3F939EA5
  ops/rope/head-2-position-131072:
    input: 09cddd6ee671ddcc
    out: 3E290277 BE49602B 3D18BF8C 407800E6 C0427675 40285661
  ops/rope/head-2-position-257:
    input: 6ee07d89262833ea
    out: BFA1E66F 3EF069C8 3F86FFA1 BE1D3400 BF90F031 3EB8B02E
  ops/rope/head-2-position-7:
    input: c1c5b4cad493c281
    out: BEA44273 BF6C1284 BD8BA483 3E821CF1 BEC913AC BFE71B20
  ops/rope/head-2-position-8191:
    input: 7ac89bd4e151acd6
    out: BEBB5D04 3D82882E 3E4C73C4 BFA499C7 C04DF6B1 BF820279
  ops/rope/head-24-position-0:
    input: f29af9eef9669e48
    out_sha256: ee87b0884ea9e2951123b32dd6cb2478e3864a52a4e6ea4dc492082df5a0939d
  ops/rope/head-24-position-1:
    input: 96dfed54db95934e
    out_sha256: df2ff55a19ca9bde032c2b3c3e36bb03984db873e7d3ffa5b51f2dd3456e4ffa
  ops/rope/head-24-position-131072:
    input: a81b57beb9b6b3a1
    out_sha256: cc5d3e07ae89b22a0a5025249e17f35f8cdb57f0e58efa22db6536ae45f20f92
  ops/rope/head-24-position-257:
    input: cef81ad4773111d0
    out_sha256: b9aac16d7c3b7442292bd4770ba6ebb7328353f8aab0ff69e4b4757371b9de67
  ops/rope/head-24-position-7:
    input: 35ce371e12bcf39a
    out_sha256: 2fa33e0acfbf0985def78fa33ae2ee2e427bbe0fa3b0fc3ca2d53624414b3c5a
  ops/rope/head-24-position-8191:
    input: 723d9ecb2459d714
    out_sha256: 4ecabc6ca05cfbf224b69103d1f3bdd8d05bf5c253e949cce8a231ebdbf40f4e
  ops/rope/head-6-position-0:
    input: 3f7bc7d626f2f029
    out_sha256: d1f5611b5f0c1f7691627da8d893035d3ba943719cccd1ed28d00a95a5b5ccbd
  ops/rope/head-6-position-1:
    input: 9414915a7bd6c94b
    out_sha256: 0761c75e1997f21bf562a2b478dcec525a2a209a0c66fd8f385aac31529e4cb1
  ops/rope/head-6-position-131072:
    input: 31f22d450182dbbf
    out_sha256: c8eceb76e5292324dd1ffc45d8004196b7a165b7c482e24739cc9b369b753fe5
  ops/rope/head-6-position-257:
    input: dd4ef6a6023ab77f
    out_sha256: 145407e07d26a2b6c8e281b98de42983f7ccd097df124519a07f60ed03472a63
  ops/rope/head-6-position-7:
    input: 4443e4aba9ab7028
    out_sha256: d4a939241c6407dd823b6568da17d35be8f5d4d18717996b01683bf9a9015f6b
  ops/rope/head-6-position-8191:
    input: f5f11d1491c79741
    out_sha256: 853434d8b52b5681658b2f968040453169f428aecf610215f1d32699defbfe52
  ops/rope/head-64-position-0:
    input: a0e6e833b9239f6a
    out_sha256: d13dc5d617572927cc25576f2de0af79941545cc02a43b8147555035589eb3b1
  ops/rope/head-64-position-1:
    input: 9d304c9679284b99
    out_sha256: aafd213cb154007a6674da99a04c8dc9a57b4fdda7f989c7779c8772e885f050
  ops/rope/head-64-position-131072:
    input: 429f76c884c64d43
    out_sha256: 42edcb462f8b21fe6c58c89b59afe2664b1a01d68e06a45fc29a4d4ca592da81
  ops/rope/head-64-position-257:
    input: 4525da7a204a1e6b
    out_sha256: 5d8f85627f8855b8e90e0b5ec59c701dfb904b38195b841ee3520d35cd71a2a3
  ops/rope/head-64-position-7:
    input: b43f1de9082cfcc5
    out_sha256: 23dd388fab2d8747a6b852f98c874b7af137bfed8fe6c78feb9832abd26a8d1e
  ops/rope/head-64-position-8191:
    input: bcd8c0359a14b3e3
    out_sha256: 89bd8f9a494a78828bd1742393802f428a10484666b6774062570817cd1a55fc
  ops/rope/head-96-position-0:
    input: 7cfcfc0281fbc836
    out_sha256: 22b653d79571ed0101851f2570c2f9a5a792d8be20f1f4b0127f03c1dc6daf52
  ops/rope/head-96-position-1:
    input: d32bd6683174010f
    out_sha256: 231693ed15c1dc3f7c6d1b941ee729e68e9390203af62ac1e9946f6de96d3cc7
  ops/rope/head-96-position-131072:
    input: a8675813398398cc
    out_sha256: efc16eeb26c2504805454fadae498092db1e24a1a449bc9be5ad8ce3ee00fe2b
  ops/rope/head-96-position-257:
    input: 861eb4d432535d62
    out_sha256: 81aa20b4a49a3f4286210807bfca77eba7d0378f38dba3a37c01dcb25ff17c20
  ops/rope/head-96-position-7:
    input: 60713927f2b57c91
    out_sha256: 462fbfda6bbf640bc4289d218d46e0c00bf6e6ef5ca2c524db8f6a00a0d9bef8
  ops/rope/head-96-position-8191:
    input: c7fbb0d19f09df34
    out_sha256: ac40e237c72dc54a184d6db3cc9694e5ad60a2fbe3ad22656a9fec4257917774
  ops/rope/position-0-is-not-a-copy:
    input: 924dcd16efac71e5
    out: 00000000 80000000 3F800000 00000000 BF800000 3F800000 00000000 00000000
  ops/rope/underflow:
    input: 023486d6c4e3046c
    out_sha256: fbeeba8565c9643e92c9e46e5f272acbb8020cb1c6768d83aceb19a88aafa886
  ops/rope_table/head-128-first:
    input: b6487fe28ebbf8fa
    out_sha256: 0bb8fd5878cbc1bdfa911cc392d930bd1f136e147f8bc21467f80a9dae388eac
  ops/rope_table/head-128-long:
    input: 1c12f3372936c9fa
    out_sha256: b3426914385f9dd86d2c5a0ef3204fcf5806a370d0f0472f7261ed1e6b6bd656
  ops/rope_table/head-128-past-bf16:
    input: 067964477e306e4e
    out_sha256: 09c97ffd5aaf0b7cc448eb431bb999b1eb17e7c6c6811237f3d573601f216cf5
  ops/rope_table/head-128-past-f16:
    input: f95d81b8c821287a
    out_sha256: c8c654cb49cea2364d47f353a99f1dd0cd814593aa7c90d77a0892bd18df245a
  ops/rope_table/head-24-first:
    input: 99b4e3bfe2465fcc
    out_sha256: a75b6d58aa5c0edb25d8430ef54c73a4f2db193c88bcc1f3f13e511cbaafcc2b
  ops/rope_table/head-24-long:
    input: 4e8ee3a9c6ab7b58
    out_sha256: 3242941b158f2eacf5a14f1370b54bac81b91bcabf127c6b54043451d9ffdb50
  ops/rope_table/head-24-past-bf16:
    input: 04f370f0cbe208c9
    out_sha256: 4b247df0956bb849e5ce60a9fc462ef072b11bf93124c8bb336dc13a2186570f
  ops/rope_table/head-24-past-f16:
    input: bc77d8bc0761b8f9
    out_sha256: 544df25caec2f135def96a919280ee52c4996a4d5e06ed2f6cd73a5605699566
  ops/rope_table/head-64-first:
    input: e39febe0a20f06e8
    out_sha256: 3fe382b48851ff9a1ac343f8a01d7f2902f6110093abdf18e1a6406872846b53
  ops/rope_table/head-64-long:
    input: 1357df71a954cf24
    out_sha256: 1f6097f7e491b04566a15450ba89980ddb345a30a52cfb7da946382d4a128fec
  ops/rope_table/head-64-past-bf16:
    input: a80e0246d76ab6a2
    out_sha256: 043c6a27992816c107a7f32621e597df1daaf6f8d894991fc8d53afd0fe82428
  ops/rope_table/head-64-past-f16:
    input: fdf10aa0a787216d
    out_sha256: badf184a88ac40d525d77d3b37c0c15be49fdf2a99d106874c39b69e56b0cbd7
  ops/rope_table/head-8-first:
    input: e195c5aa9b9dc9d4
    out_sha256: ff99f273b7ae5a9dcecdaa6e6a7703677b98a6f7e9b771a4df2599c09f96cbc3
  ops/rope_table/head-8-long:
    input: 11d8cbe3a983aa57
    out_sha256: 3ce25cdaf2f7d9b4e07fc15614222dd59c952cba2d8acac9deb04042da4d9515
  ops/rope_table/head-8-past-bf16:
    input: f30830ed7264412b
    out_sha256: 9684899a7c56270b1c36f889b5733f67798230e38bc19f9e3cc4059a49c69023
  ops/rope_table/head-8-past-f16:
    input: 604a93decb8f19e6
    out_sha256: 50fbefdb3641b42014c29a0997dcb8eb1666c24eae808e14ed27813dc005795f
  ops/rope_table/head-96-first:
    input: 8331cf31643b3091
    out_sha256: c0871f28d5e56bd2ebf8560d6b0db79691ee2b44e1004bd89f83fba509b6c5e4
  ops/rope_table/head-96-long:
    input: ee3a37e1b6f57a84
    out_sha256: ee31010e6e7739d8d8e9a5ecfcfe83498934feba26462aa48a4cce7a60e966bc
  ops/rope_table/head-96-past-bf16:
    input: 4fe1bc9ddf180ebc
    out_sha256: dc77563e5db40940ea806dfe2338a227801009106e3aac45a971c0a76f6ce20a
  ops/rope_table/head-96-past-f16:
    input: 2320fbea8684f606
    out_sha256: 48a2850c767152387e3fc350f3f5feb8b96d958b34811b7f31409807434c6188
  ops/route/all-128:
    input: 65b468160a91918e
    out_sha256: b1d6f223fc810ad7adb96e15f0f27b19694dec1a3b06f94426c510c50d746cd2
  ops/route/all-3:
    input: bfe59a22e35e5545
    out: 3F488166 3D49EFC8 3E2B7E7B
  ops/route/all-8:
    input: 457a4cbc52ea28c2
    out: 3F21521E 00000000 00000000 00000000 00000000 3E4C2088 00000000 00000000
  ops/route/all-apart:
    input: a39880bb0cbb5a81
    out: 00000000 00000000 3EE13917 3E07ABF8 00000000 3E7735C5 00000000 00000000
  ops/route/chosen-128:
    input: 5b3b9098f9e1b6a6
    out_sha256: ff8da29710fa227c9c571b393982f4484432ff26cab6ff855919f01e3658f36f
  ops/route/chosen-3:
    input: f52db513ed7c554f
    out: 3E0FB9C0 3D982B6C 3F490C23
  ops/route/chosen-8:
    input: 502d8aca0e169dd7
    out: 00000000 00000000 3EB5A6C7 3F252C9C 00000000 00000000 00000000 00000000
  ops/route/chosen-apart:
    input: 85b105ee2fd2552e
    out: 00000000 00000000 3F0A60C1 3E26B6ED 00000000 3E97E309 00000000 00000000
  ops/route/renormalised-128:
    input: f22f81f395e30f6e
    out_sha256: 716258502c28f3a1dd3da828e47717a79a23021f8899be53a0b7819f0b99b5d5
  ops/route/renormalised-3:
    input: 4893d46d8c718c7e
    out: 3F3DCD44 3E7EF414 3C1D6DB9
  ops/route/renormalised-8:
    input: 78c6b53f3d692008
    out: 3EAAA322 3F2AAE6F 00000000 00000000 00000000 00000000 00000000 00000000
  ops/route/renormalised-apart:
    input: e57b4b7bc075bb4a
    out: 00000000 00000000 3F0A60C0 3E26B6ED 00000000 3E97E309 00000000 00000000
  ops/route/ties-equal:
    input: d88c7622bfd83c61
    out: 3E1F1752 3ED83A2B 00000000 00000000 3ED83A2B 00000000
  ops/route/ties-nan:
    input: 1389c211382f6aa8
    out: 00000000 00000000 7FC00000 7FC00000 00000000 7FC00000
  ops/route/ties-near:
    input: 02a64366582dd7d9
    out: 3F7C9897 00000000 00000000 3BD9DA71 3BD9DA71 00000000
  ops/route/ties-zeros:
    input: 39bc1ebf524c1f51
    out: 00000000 3E590736 3E590736 00000000 3F137C66 00000000
  ops/rsqrt/all:
    input: ae4571b2ff1d0422
    out_sha256: 13cd3dd98606e6911b5e14ae74ce4cadbb70881b7b0b76c426eaa74e525cc95d
  ops/rsqrt/common-heads:
    input: 9de0fddc0840ae4f
    out: 3EB504F3 3E3504F3 3E13CD3A 3E000000 3DE4F92E 3DB504F3 3D93CD3A 3D800000
  ops/rsqrt/head-112:
    input: d43483dfe8ffd1af
    out: 3DC18490
  ops/rsqrt/head-136:
    input: ba161d0182110c7d
    out: 3DAF9D54
  ops/rsqrt/head-24:
    input: d8aec13ca562f921
    out: 3E5105EB
  ops/rsqrt/head-72:
    input: 7ecea450dabe0772
    out: 3DF15BF0
  ops/rsqrt/head-96:
    input: 1a1db52cb0da3298
    out: 3DD105EB
  ops/rsqrt/mean-squares:
    input: 00ce082dc05d4a05
    out_sha256: 399345709dcfcd4f078069903a70c9d86f18c57cee0e1babc1ecf923404c76ac
  ops/rsqrt/near-one:
    input: 39477e29689ae44e
    out_sha256: 09a48076242e8381f2201fb5cc2c0ea05c0d5c8f5b2a7f16d43599e0f69063bf
  ops/rsqrt/specials:
    input: bfc1f68a05d0d0a0
    out: 7F800000 FF800000 7F800000 FF800000 5F000000 00000000 7FC00000 7FC00000
  ops/scan/1-tokens:
    input: 816ad057ef7650a9
    out_sha256: 029d81584366b95adb6d4337c220a4257de5d6d35a0a2447b5ae26b1bb432923
  ops/scan/3-tokens:
    input: 01979840617a3f39
    out_sha256: f50e08e5a08d8fc748cbfa13f54ec4bc04081ec3560f65ce395a302bc85cd233
  ops/scan/70-tokens:
    input: 10fae280bfc5b135
    out_sha256: 8acfd889dd877b6ab31a67b41b8e4d31244082f84ea2305d69cc8987ecf05933
  ops/scores/head-128-keys-1:
    input: 49de4c8732faf5c6
    out: BFB3A34B
  ops/scores/head-128-keys-33:
    input: 2361cbf4cf29ce51
    out_sha256: fc36b1157059df2340a64a7491c961ac5bc4186fd935d38187648d4ef269c2fc
  ops/scores/head-128-keys-7:
    input: 016fe82ac4add275
    out: C0197ACD 404ABF55 403EEC13 BEA3EFEB 405DDE98 BF44B5B9 BF5DE4D3
  ops/scores/head-2-keys-1:
    input: 4540c524dbf200c0
    out: 3D0CA0A9
  ops/scores/head-2-keys-33:
    input: 10d296f2552df3eb
    out_sha256: b6e7de2a4e7e573420c8e4da5a30a17c6e0ed08c2229fedd1ad799624c040e45
  ops/scores/head-2-keys-7:
    input: ff36cd1ff8bede53
    out: C073634F C0744D99 3CEB0BCE 3E7C5131 BF045CC3 BF085E44 3D80B152
  ops/scores/head-24-keys-1:
    input: 844fd29e43460424
    out: 4016E707
  ops/scores/head-24-keys-33:
    input: f4e15ef4a42e72e6
    out_sha256: 52dde523c302326a911c3ffbd34c76a81f762fc3d5a4b0514376e574fab38752
  ops/scores/head-24-keys-7:
    input: fd1a5791972ef91f
    out: 40018E68 BFB76171 BFCF1DFF 3F31D089 3EC8472C C017ED0F 4024FDE9
  ops/scores/head-64-keys-1:
    input: 3258facf8bb7a822
    out: 3FA8088A
  ops/scores/head-64-keys-33:
    input: 6c28e0442afefea4
    out_sha256: 450ac3a043ba6d4032bb17d8c1ca77b65c2f95b4c5870ebffb615e90272d9bd9
  ops/scores/head-64-keys-7:
    input: 166dbc247244032a
    out: BF470107 3F03F0BB BFA4F7F1 3F05931C 3FAEC5E2 BEC7FB4B 4067532C
  ops/scores/head-72-keys-1:
    input: 61909bb19d4d69f8
    out: BF40F687
  ops/scores/head-72-keys-33:
    input: 2875083d71dce60a
    out_sha256: 48842a7b6d4af27a6ad8389fe2f81a1786480485dffd76bbc09ffeec299aec20
  ops/scores/head-72-keys-7:
    input: 57e5088fdeac31d1
    out: 3E05EB05 BFEFB38A 3FC1A485 BF66DFC2 400AB9AF 3EB98AD0 C061E039
  ops/scores/head-8-keys-1:
    input: ce0f6617f0fd4719
    out: C0594312
  ops/scores/head-8-keys-33:
    input: b68942b17f8238a9
    out_sha256: 12456c24a53d8bd73ddd736ac45d20f207b8974400d8284557191668834ed9bc
  ops/scores/head-8-keys-7:
    input: 1a984ce7d82183e5
    out: 3FD41AF6 BFE5663C BEAE3D9B 3E44101E 3F23883D BEE14FE2 3CF7269C
  ops/scores/head-96-keys-1:
    input: f67a3babe8ab38f1
    out: BF8FDB44
  ops/scores/head-96-keys-33:
    input: 8761f93dbbf624c1
    out_sha256: c53fe8c1e30354c1b2ad4de9a8ca7b2294e1ab70720605d1ddb4cfe41cd43295
  ops/scores/head-96-keys-7:
    input: c8d026ba150b6b80
    out: 3FB02CAB BDAA8895 BFAED3D5 BF117356 BF77C736 3F834566 BF86A720
  ops/short_conv/1-taps:
    input: 6a94bfa9212ffafd
    out_sha256: 152f74a5f1c1e33283f49c8b935b8b7dd91bb59cc824306649613ce7127551d5
  ops/short_conv/3-taps:
    input: c0a24014eea920f1
    out_sha256: f72ee4d0a9b79d68e1d0d8b94323ef730e527f6247f73eb6e1b3e007f8cbedf3
  ops/short_conv/4-taps:
    input: b23c28bb2b03ca7f
    out_sha256: 1a0e2b08334229473e3581579ef542494222418ca626535c94220c5cda0bdc10
  ops/sigmoid/large:
    input: 43ece80d5b532e2b
    out_sha256: 1e11fa1b048369deeed202a0b70ff3fd8ca2de776cc86e4951fe80b1462d1938
  ops/sigmoid/small:
    input: 0f02762f0360babf
    out_sha256: 6ff12eba534ccbf941a05bc00f44e828f7d2964af6a60e5938e25d11cdcde76d
  ops/sigmoid/usual:
    input: 7aa16be545db6c8c
    out_sha256: b4b6bda474cb8a3a8835e8269aeae100c914c53c373f1c75d48556ffe6f30baf
  ops/sigmoid_route/2-of-8-groups:
    input: 5cf67ad938077937
    out_sha256: 98fb40f3d24e61c09e0c56467ab7481db2e6bb48b8a817b1f42189ca96546991
  ops/sigmoid_route/4-of-8-groups:
    input: 7072fb3cccf7f91d
    out_sha256: 2e181c9d4df78234e73fe14840f23a85db20823e812d4eec1805cd2b313c7dc7
  ops/sigmoid_route/8-of-8-groups:
    input: a56ff5a8e1b1b109
    out_sha256: 88280f8ffb1988cc4a88c451ddd8b1f939888de45a8b2eacc626acdac6ad3901
  ops/sigmoid_route/ties:
    input: f5d74d2e9d7f8655
    out_sha256: e61d56a372487b3ae71ec83d877f32a686935ee37ce98fe7882f6a1a65edf17e
  ops/sigmoid_route/undivided:
    input: 7a00cae40947c767
    out_sha256: aee9c82325df36910ab7d9a35684f8fb70639d98ab7d811147de3ca7e024b8d7
  ops/silu/around-88:
    input: 865c717ab28527ff
    out_sha256: 29aff09ac43914bceafe2ecb13a087eb63d0969abed03d5504fdb3f6a91b3bff
  ops/silu/around-least-normal:
    input: d9f05d9927a9fd40
    out_sha256: 13ffa72729254a00271f1d4d27c87c896729b3295119de36e83bdd63f9420a98
  ops/silu/around-minus-88:
    input: b5c6373332ff7961
    out_sha256: 79b600adafcac9520408ff99218feaf188d853d0934d16c6e945b0101001cd09
  ops/silu/around-true-overflow:
    input: dd089101634089e0
    out_sha256: f66a1677aff293abbe9c70fa7681396454100d538f96741891594771d48dcbe4
  ops/silu/at-the-guard:
    input: a94bb4620f2415ee
    out: 83354DDC 80000000
  ops/silu/minus-2e-1:
    input: 9392596b47313831
    out_sha256: e6e0386596f1eff0e0032eaf45b942eea31168a5d8ae382bdbde932856df48aa
  ops/silu/minus-2e-12:
    input: 6754fff7e41fc9cd
    out_sha256: 493eb0e7c64e86addbfe30f34f7fee3f998d3b8124b07139e663ced489da478b
  ops/silu/minus-2e-2:
    input: d328405f5bdf8f22
    out_sha256: d1f15914022813a38bb55e482b123f2a21472e1bbb3e9336fa466a8c9b7ee032
  ops/silu/minus-2e-24:
    input: d1fa91776c7d6f05
    out_sha256: 4c3ddf497077fcfcaf34d5d3c5df1aa851643dd6757aa9aced878e5a68b402ee
  ops/silu/minus-2e-3:
    input: 8e0a91f0e65b68c5
    out_sha256: cc74777002170472ff80c773de9dda0463ab7ea4667858dec72be0ea5a6e0f3f
  ops/silu/minus-2e-6:
    input: 82183cba47ad8326
    out_sha256: 770208fc08079b88e08fecf555e30842f5df8fda5a88c23f2f7545ac1439d4ee
  ops/silu/minus-2e0:
    input: e6dbfa23755f36a0
    out_sha256: 4159c7834e22d9183c51873a5e9d9a88e414d2aac2fa51cae4fb2882f8c31988
  ops/silu/minus-2e1:
    input: 9184bab743b47513
    out_sha256: bbe3ebc6166bbfac0af72444103067bfcd6cd35928981c4e520c5487adb526ae
  ops/silu/minus-2e2:
    input: 90c75c548f9bb40d
    out_sha256: 5f90df16efb41fac2916cb6d43bfe72b6682cc46aec42ba8a0719767d38f8959
  ops/silu/minus-2e3:
    input: 475538accc360aa8
    out_sha256: 40a82efb751c24e8fcc75798168a8b800a48531bf5f7f8cf6a509d307e08edc3
  ops/silu/minus-2e4:
    input: a96cf0dda0581f59
    out_sha256: 5195e0094a7e2f3e7970ba152de73aa9f0ff189ca7f7c554030f1926c577938c
  ops/silu/minus-2e5:
    input: b8a9035d28c2d0d0
    out_sha256: 5bb3504d394469b873796e904e42c602565a2e880e651e65a258c24757975a8c
  ops/silu/plus-2e-1:
    input: eca6155d1964d6bb
    out_sha256: 7e749ec7e696b44b3b5de91b263eb6382a2b84b55ddb5496dc23bd2efe47807a
  ops/silu/plus-2e-12:
    input: 8652116b12cbace8
    out_sha256: cd330b522863f8620bc46e487aa4033236813709acae358067e073f40a036f5f
  ops/silu/plus-2e-2:
    input: 1668bd425a11c5d9
    out_sha256: e560e5d47443b5f0a8cb61ae2901a01232a8f234db3bc11714be8273d550a26f
  ops/silu/plus-2e-24:
    input: 0b82fa416b883b75
    out_sha256: efa05b69a0b42529994f0a0ddcb850c4b959b1a0659f5f2fadb1d7727d94b8d9
  ops/silu/plus-2e-3:
    input: 49e6ac5bfb0afaf8
    out_sha256: 440a2950a0a51a796a7009db28765719481ad82f597174a80344f4a5cae38ffa
  ops/silu/plus-2e-6:
    input: 51227124adf93490
    out_sha256: 39b0e8e4145e71cae8ed7ce7bbbd8c3cac95af86d26a3fafd6efd62a50ab529d
  ops/silu/plus-2e0:
    input: b828fe7ebf0f2849
    out_sha256: bdf3274a9acb5c30fd2d8bae2ca9396614c67d634aad0d889ab31fc942a9d1ac
  ops/silu/plus-2e1:
    input: 899b9424514784b5
    out_sha256: 8067bcb5148d2401c2cb764d8f09a5b39a0f12695d1e8ad425f974e190965d8d
  ops/silu/plus-2e2:
    input: 2c6bb395b686f96f
    out_sha256: 01c84be01a5e2f8fd8f141c8974fe88f0d0cbdfebc3d8ef3b679b6049f491105
  ops/silu/plus-2e3:
    input: 026bd0910c011c65
    out_sha256: 830e567f961830bf176e6006817222fcc4b9e578871481681d5f901422a08606
  ops/silu/plus-2e4:
    input: 0af9306ffd915096
    out_sha256: 63b629c2086a77175df18801362453a2f5ecbafb0b54d90542f10da597ea57e9
  ops/silu/plus-2e5:
    input: a63bf42805b7691e
    out_sha256: af77f8d5901d821056ee6d9c26715ad316e95ba407a82592c0ca7e670aa3ce4b
  ops/silu/specials:
    input: 412c1571aefedafa
    out: 00000000 80000000 00000000 80000000 80000000 7F800000 7FC00000 7FC00000
  ops/silu/tiny-arguments:
    input: 089d0ce39638a806
    out_sha256: 6ae6a5aa7676c933966f21fbb02e834fb2d3935194d091e7e7ebae594e821f41
  ops/sin/around-half-pi:
    input: 002d77ba573d4c73
    out_sha256: 2f20cd03c9cd392a406c56232b0ff93a15f6d6d7da79086bfa14f55d4a4031b0
  ops/sin/around-minus-half-pi:
    input: 7e147ef0702f7bca
    out_sha256: bcaf3e7e9a8dec5cd26e35effbfebbedee051dc6ee84fe23f78c9d00491287f9
  ops/sin/around-minus-quarter-pi:
    input: c76ede4842c3ceff
    out_sha256: 907be3a66a92f988d79ea78942b08dbb16477f3370204355e7b2e2056cecfa1e
  ops/sin/around-pi:
    input: 1714e38c096dbbee
    out_sha256: fd50a05a7a5d925f1ed769cc7d3845eb93149027bbac5c841c9b3dc909114bc8
  ops/sin/around-quarter-pi:
    input: 40471f273ced151d
    out_sha256: d7e68470aab43e4925304aa2c364ead3bbb377410c0a9dc6236b741bfb1c423a
  ops/sin/around-three-quarters-pi:
    input: 81b8c19b06c5196e
    out_sha256: ddbb823d8c42eebdb7985a93c49710d0034c5c1123c5482886ef811a5a8dad3b
  ops/sin/around-two-pi:
    input: 7225aac6eeac37d5
    out_sha256: edf4358e924aa9d0a9cfae167edebdf9485bce7dfc7f3600a2a535cea5b255a9
  ops/sin/huge-past-32-bits:
    input: 879f3d7dfd24d5d8
    out_sha256: 77a7b24df6d46820ef3956d1411de9ccea9382f0b2158faa26e1fb911d388bbe
  ops/sin/huge-past-64-bits:
    input: c375a4179a0e56b6
    out_sha256: ec8f655b0bbfa32dff527a90ce42c21f96335264eb26d1cfefc96e27d15aca1a
  ops/sin/minus-2e-1:
    input: 15132e31da99db51
    out_sha256: 866220fd97e91d7beba93e99f1f0658c9a76bc4515f7e1da33684260e55dbb50
  ops/sin/minus-2e-12:
    input: 76c3b7d8e590b3d7
    out_sha256: 419e13bc36ea2fc041e7c02ca8ac6ba08dbee471d4b659fb8015c782cdf75c83
  ops/sin/minus-2e-4:
    input: 670c5e11989780da
    out_sha256: 894a22780310b2c96c5da6a5ae221ecc44a0349682f846af6d4479a329fb9467
  ops/sin/minus-2e0:
    input: 55a30c574f4be93e
    out_sha256: 1c3db0bd7891c7df17300994ad5ed7917ef5e27c2d46257f9423ae0795015121
  ops/sin/minus-2e1:
    input: f7bef1b9976684fa
    out_sha256: cd241d1060ac27fedc63f6e04ee6b708ac3b78eda6f3b50c2bfaa5f29070e6fd
  ops/sin/minus-2e10:
    input: 89a58cea846d5b16
    out_sha256: cd378b74b1765b4aa8ffe59e5e30c167a10d61270f38535d995e3ce23bd5d37e
  ops/sin/minus-2e13:
    input: e53e5682c3b0d0db
    out_sha256: 33a49c4c11a97e5e9c755043bc73e88d9884460f83afc49956353ace4f7ce12d
  ops/sin/minus-2e16:
    input: 61852f9acb3c3b3b
    out_sha256: bcd1a0b36ecb007aebb3d19fbee0808d4268a9252db96794e676372ec299ebc2
  ops/sin/minus-2e2:
    input: 8d463a82e5fcf4f7
    out_sha256: 3c1c27c6c8f574dfb3c9f7709b08d1bc9edc3c8fda1d57b4437d38bd10ed7bf2
  ops/sin/minus-2e20:
    input: 41e9ec47ace6cfe5
    out_sha256: 2a197c229494217000635d5249a07a0147ec1a9646fc6c3ca0c670aff08f59cf
  ops/sin/minus-2e4:
    input: b00e67226a94eaf1
    out_sha256: 05565b0f08c6a6f54b934160dd6e1d9d28da8ff8d19f84aae18aec343fba92ee
  ops/sin/minus-2e7:
    input: 55e85bead857cdd5
    out_sha256: ac638a40b03c007c32c348a433bcb1fcf2917819f13b1b49cc57ce833762e9f5
  ops/sin/plus-2e-1:
    input: cac2360f32bba171
    out_sha256: 6f41837beff535e4a9483e2538163b7c9e04cb28411827b457d002a7f575cfab
  ops/sin/plus-2e-12:
    input: 8307e0d0557e0ae3
    out_sha256: ae9d78bf57ddc82eaf36425523764d0ab9307850b8d6868829c6fe953b86f469
  ops/sin/plus-2e-4:
    input: d1fdd8ca2ccd5750
    out_sha256: 0489c1e2e5baab6d8e013438ac4017c583fedb818606000dd844619af04fd739
  ops/sin/plus-2e0:
    input: 95e5e9675ff213da
    out_sha256: 3014c0f7c4b84f948ab27479226e77384b296a7ac8da163fdc61638304dc4efc
  ops/sin/plus-2e1:
    input: dc051c228d552758
    out_sha256: 1a15c9afbffd6950ae0428c3fd0662b9986c2bb649f2e7bda367f7c6a7f773da
  ops/sin/plus-2e10:
    input: 0a76d392a4d34cb4
    out_sha256: b925dd03ea05e396e2e4bfc0338d9ab5c6a195b67edf7c79ce4a29def70fae58
  ops/sin/plus-2e13:
    input: cdc33d91b463ba85
    out_sha256: 5eedec8e4aaf4c136eabbfcefe8792e82996a9d2b43b9754c89f7e9174fab2b8
  ops/sin/plus-2e16:
    input: 6edf7b255bdc3bf8
    out_sha256: 9f1e50b025cd11bd40982b847645ecdd444b0c8d87e4fe6d7dc9008b16da58e4
  ops/sin/plus-2e2:
    input: f88d33be54620cd0
    out_sha256: f5c2012d3b09f42917a312a82a5cfec2f77bb62b157f60f01b33cdf63195bb54
  ops/sin/plus-2e20:
    input: b7aee0a2b3180597
    out_sha256: e6c0ee684f6ba5ee7fd09bb8e3e6fa0c8cb466979477dbe8ad8acb77ade0a75c
  ops/sin/plus-2e4:
    input: a5f45790d7d391e2
    out_sha256: d3065702c30c711d6c719514c15541f3811d7d6d5e5b8741ecf6550fcef4d043
  ops/sin/plus-2e7:
    input: b5e58096f58a8596
    out_sha256: 0bc669a6639a0c545ade309beb331de4dd4911f8acec5571540d19d4131c6d1f
  ops/sin/specials:
    input: 0fa0712943b9d120
    out: 00000000 00000000 00000000 00000000 7FC00000 7FC00000 7FC00000
  ops/sin/tiny-arguments:
    input: 235a621adde96941
    out_sha256: 33434c278cc343938eb4f8e374188f1d2a1ad9ad1d4459501b9d34af3707eab6
  ops/sink_softmax/highest-1:
    input: 2e0b784a89880769
    out: 38AC5ED7
  ops/sink_softmax/highest-40:
    input: f43abc621885b296
    out_sha256: dd69b9768181acebd130c8d7b30ab786ed313c9381b0f45a229f5b4d26cb1d11
  ops/sink_softmax/low-1:
    input: 4e6e54ab83f7566d
    out: 3F6F439D
  ops/sink_softmax/low-40:
    input: 0a9bb9aa58159a71
    out_sha256: 71cfd2f3b06e8449cf48874a7c1250c1dc43049e86add4359851ee25f67892aa
  ops/sink_softmax/near-1:
    input: 1f904a80449754f5
    out: 3D80F53F
  ops/sink_softmax/near-40:
    input: 667350d23fefbf02
    out_sha256: b9ef26f48d2daed32969c4a267aff064c130595b803f5ab59a0366a8664fcef8
  ops/softcap/0.7:
    input: f978d73501907093
    out_sha256: 68588c10bf9cbaac765b6fbf3010c52e87fc8a2a18da28ceee23d5aeffa87521
  ops/softcap/30.0:
    input: 5a55c9aeda049e4e
    out_sha256: e809fd9db0a2dff5b682e042c4111acce258014da71c4aa53317efb165655e3e
  ops/softcap/50.0:
    input: 80e676545f157509
    out_sha256: 6baa12e5e7111ec6658aaee98f88710f9aea1db80f1c3c1e552d74378806fff0
  ops/softmax/all-large:
    input: 8ec2731ef07dc4cc
    out: 3E7A9A1A 3F2A4D3B 3DB861F3
  ops/softmax/all-very-negative:
    input: d6e814825c0028fc
    out: 3E7A9A1A 3DB861F3 3F2A4D3B
  ops/softmax/division-flushes:
    input: 628706d5d771a364
    out_sha256: c84ef467f9e35a07d11eaa262784b994da8ce4dddac9b84e57e48dd697c0819d
  ops/softmax/equal:
    input: 6c41eaf378c79122
    out: 3E124925 3E124925 3E124925 3E124925 3E124925 3E124925 3E124925
  ops/softmax/flat-1:
    input: be0ae2b722d2e6a8
    out: 3F800000
  ops/softmax/flat-16:
    input: f7cc0bd6d7143a99
    out_sha256: e52d04a9f8fd6b6820a204b1429acb3e6460b4e649dd640f1e94cb51dc76d511
  ops/softmax/flat-17:
    input: 035416a4ac45689d
    out_sha256: 1cd482a61042d87b59ee7d50a4c5675d47acc12adbcbceb47975c4b8a6b87dd3
  ops/softmax/flat-2:
    input: 9ab1f29635b9b303
    out: 3F09C594 3EEC74D9
  ops/softmax/flat-2049:
    input: c2a713ad4485c6a9
    out_sha256: cd874992dc5d17cddb356292ddc64eec13e88ba73ba3ca8ba97d7884728b63ae
  ops/softmax/flat-257:
    input: 28eab36e49954264
    out_sha256: 22e85144c692ea1a293ec160f0fd80cddd8d2bc13ff30ed207cb08a1491aa176
  ops/softmax/flat-3:
    input: 0b32620c725e62eb
    out: 3E9C830F 3F08AD40 3E2444DD
  ops/softmax/flat-31:
    input: 2eb66c81aea5a25c
    out_sha256: 862d9a7a177855d3d416bc4a2aa16946cd4747a7d7e807cc76b3b86ed07a089f
  ops/softmax/flat-33:
    input: 6696b843502ad875
    out_sha256: f828b01b83e2a08af55b7a822fca5a6fb9eead0a629b73689a21237577142fd3
  ops/softmax/flat-5:
    input: 99a1bb632bb8e1c7
    out: 3E84B626 3DD7A740 3E0016A2 3E5571A2 3E9A9BE8
  ops/softmax/flat-64:
    input: 68c8c25416fd8cbc
    out_sha256: bf3cca57f0ccddcd09fce45ce32f4252697436a424654199c8694068a149d700
  ops/softmax/flat-65:
    input: e0fe344416a5e76a
    out_sha256: 803b79b92e272693df48a77a6fd0fb4e8fe27ec9353d3f8f5c1cff2540d1c254
  ops/softmax/flat-8:
    input: da0da169292cab29
    out: 3DE3E367 3E08C1F5 3E89045D 3DB99E4F 3DE771AE 3DC723F1 3DBFB458 3DBE9EF5
  ops/softmax/flat-9:
    input: 0564c0377c45cbb6
    out_sha256: 51d6ce229f9342b842fa2a24db7af2d4ed2745d989c2b50ea260987f6db0f5a6
  ops/softmax/maximum-last:
    input: 25c96a500576b1d7
    out: 00000000 00000000 00000000 3F800000
  ops/softmax/minus-infinity:
    input: 1fff4c7ceb1f2ac3
    out: 00000000 3E89B2B1 3F3B26A8
  ops/softmax/nan:
    input: 483a793100b76335
    out: 7FC00000 7FC00000 7FC00000
  ops/softmax/ordinary-1:
    input: 604cbcf8dfb8f565
    out: 3F800000
  ops/softmax/ordinary-16:
    input: cdc292afe386cfaa
    out_sha256: 711deee43fdb72cc04a92fdd1fda4ae41a17f1acb3fe642d3061c25c2f01db58
  ops/softmax/ordinary-17:
    input: af4741aeed46302b
    out_sha256: c97d050ca82309cb1398756e2c226ee0946b91de20f1c799f02e307b74d0bce1
  ops/softmax/ordinary-2:
    input: 8eab86afeee09b1a
    out: 3F7FA2E6 3ABA33E6
  ops/softmax/ordinary-2049:
    input: 33918b07708c3387
    out_sha256: 49f28568079191f108fede49d8dbcb16b7dc15f040188d38681f976c388a4869
  ops/softmax/ordinary-257:
    input: 56f22412e21fe6c8
    out_sha256: 0e6ddfac8799ae4e4bc606e9876ecb93b82939e42b910e9a94795bea88e0538c
  ops/softmax/ordinary-3:
    input: 8c865c6c39e29f2a
    out: 3F72ABEA 3C2D72F5 3D29E4C3
  ops/softmax/ordinary-31:
    input: 5e09402432356aed
    out_sha256: 98d6dfc61420585968ef87cd0d8e8150eb7dcdc7f780e8f5ebac8178da14468f
  ops/softmax/ordinary-33:
    input: 2cceb8372e90c114
    out_sha256: d706fb388b2465a03805a8bba0acff6a04ffc93b401ab536a0450563c8142382
  ops/softmax/ordinary-5:
    input: 1b7a10e56cedd74d
    out: 3E141A59 3ECA665B 3E107B22 3EA30DD0 3A023061
  ops/softmax/ordinary-64:
    input: 3eb38aec042c4551
    out_sha256: c8e747a7fd7e5fddc850acc15d69f0724322d9b7b341d85b2bf13ab891f6f3b1
  ops/softmax/ordinary-65:
    input: 08687c40308319d4
    out_sha256: 63d98df2b4da1d2a554c6ae4dd66cb04132e571852a40eea9d361c4aa290e7f1
  ops/softmax/ordinary-8:
    input: 13dc02001e58401d
    out: 3A81FE1E 3C12A178 3A135097 3F293781 3B9C1850 3A848CDE 3EA4DB96 3A3F8EC9
  ops/softmax/ordinary-9:
    input: ad94324c1f243d94
    out_sha256: 17b1ef10ccd65abfd0caf21bc41a1b66eb33fbe13ffbcb2e2250fe866ac49aaa
  ops/softmax/past-the-guard:
    input: adb848e043f9caa5
    out: 3F800000 00B33687 00000000 00000000
  ops/softmax/peaked-1:
    input: 74b65f6726cbd196
    out: 3F800000
  ops/softmax/peaked-16:
    input: b51ba6fd71faae78
    out_sha256: 5d2593e8a211d01fc264308e32f9e113e35c043e7b3cfcbc2edd239ef28fd131
  ops/softmax/peaked-17:
    input: 0b01b8f6fbb71781
    out_sha256: 698b49f9c404446feae9171376cb91e10e90b4e7d91f952d51cc517c9d93be7a
  ops/softmax/peaked-2:
    input: a6fa97aec92fd46c
    out: 380DC3DF 3F7FFDC8
  ops/softmax/peaked-2049:
    input: 41292abb76e6be10
    out_sha256: 1b5bcb5c8c8a78d4a73298aa4c1d20a0fa4aa737e887a86a968a7a2ade18e3b6
  ops/softmax/peaked-257:
    input: c574f0b4c23f39f5
    out_sha256: 5b4dff282e19cc40b5974fdc0a7f73d0e67886a235ffc31de46b978a4982fab5
  ops/softmax/peaked-3:
    input: f3f310554229364c
    out: 2A0C2A1C 285A949D 3F800000
  ops/softmax/peaked-31:
    input: e7ecd5356752cea8
    out_sha256: a5dd53d666618ae43822cc552f65d356a0bbb56c0f789e6a0f12db9ad1025fb4
  ops/softmax/peaked-33:
    input: 4695f62f1087ba86
    out_sha256: 785814e5fd3b1c15df277a9dfd876c93926139631868fc47cf54bb7f21854f1b
  ops/softmax/peaked-5:
    input: 50f17a4d13aced46
    out: 26210422 3F7EFAD4 3A6076C7 3AFFC04D 3A9A5AA5
  ops/softmax/peaked-64:
    input: 1e4ea60ac41ee2b8
    out_sha256: e23b89694e935958f6a7b0d7b2eb7bbf227d27cef803e76fd4ecc76a36bc2afd
  ops/softmax/peaked-65:
    input: 841a21045842fbf8
    out_sha256: 1ed8b9996d06c45553925583a686b192cc2326deeb7ffdea9e4b6d2d19c69aaa
  ops/softmax/peaked-8:
    input: 5975cde0eba46534
    out: 2C1C9305 29F82963 1F464A35 27B4292C 3F800000 2D4CCED8 1FAAA24F 273C39B5
  ops/softmax/peaked-9:
    input: b03df32597db4324
    out_sha256: 701b722e3a03e24c9d20f645f5ac209d021b02facf748ac70755ddb2c544a86b
  ops/softmax/plus-infinity:
    input: 6110be6c2b078ee2
    out: 7FC00000 7FC00000 7FC00000
  ops/softmax/zeros:
    input: a189df661d3c4ff7
    out: 3EAAAAAB 3EAAAAAB 3EAAAAAB
  ops/sqrt/all:
    input: 2d4ec6edacef0702
    out_sha256: 476393237ef3b869bdf4306c5059a05f75c27bab2850c9f0190ab3ee6a460c0f
  ops/sqrt/near-one:
    input: 5383a7b23f6581f8
    out_sha256: d6abca31309488a51b699a162fc4bc8ea5cedc4e9d6b7b61ae23a5b90f1a1531
  ops/sqrt/specials:
    input: 8f31962b83827332
    out: 00000000 80000000 00000000 80000000 20000000 7F800000 7FC00000 7FC00000
  ops/squared_relu/large:
    input: 7facd85a49b785ca
    out_sha256: 516f3d8c3fed5b5c68b47292d2f0faab20d96aae1310098db81c41ef7c064571
  ops/squared_relu/small:
    input: 50df173ed4e5f270
    out_sha256: bef224db0f1c532e6447db9eb7ebdbbfbdf79b9492c92f49523ec18f74d88d3d
  ops/squared_relu/usual:
    input: f90241e7acd33e70
    out_sha256: 722ae0d994c7869492355cdf2b65e75e7386532ad9314c83831030a02958ad83
  ops/sub/cancels-to-subnormal:
    input: 560200e47a8c18f0
    out: 00000000 80000000 00800000
  ops/sub/greatest-with-specials:
    input: 1f37749c5e1c4637
    out: 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 7F7FFFFF 00000000 7F800000 7FC00000
  ops/sub/infinity-with-specials:
    input: 9e2e6524433d2910
    out: 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7F800000 7FC00000
  ops/sub/large:
    input: f109a16a28c503ff
    out_sha256: f06bab52a6c73dd936d252cc577b09bf76ef77f08e07909e9d90fad93dbd55c6
  ops/sub/minus-subnormal-with-specials:
    input: 3a27052519df2c1f
    out: 80000000 00000000 80000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/minus-zero-with-specials:
    input: 9f75b56f0829a077
    out: 80000000 00000000 80000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/mixed:
    input: c37e7bdce0e655de
    out_sha256: 5b67c0c88a0c10393509bbdcdf5aa883313d815b06f002fca7db690bbfb04df4
  ops/sub/nan-with-specials:
    input: 1c75f8f9de54d82e
    out: 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000 7FC00000
  ops/sub/near-one:
    input: 66e7c2a8469120eb
    out_sha256: 00b5366bbaed0b225d4e092da353864f65376226dbfe6ed9a3ccef7019c375e9
  ops/sub/plus-zero-with-specials:
    input: 78c3ff05109cab15
    out: 00000000 00000000 00000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/small:
    input: 2039cbe14fec1e09
    out_sha256: dc5c5c18403a61821bac7e2beb93548ef7700b596bfc17b2359d607181122a23
  ops/sub/subnormal-with-specials:
    input: f27fca3af767b060
    out: 00000000 00000000 00000000 BF800000 40400000 FF7FFFFF 7F800000 7FC00000
  ops/sub/underflow-both-tiny:
    input: 12e503326bfe4d45
    out_sha256: d9fe23ff3c316b525db24b6e4345d9bba62937ea68146d333f8db608dae40315
  ops/sub/underflow-tiny-and-huge:
    input: 02083690f4d13702
    out_sha256: ac9b86ea3ae1c8c6cca78d214e9d968df45105eedb23967aab68f1191919c5a9
  ops/sub/underflow-tiny-and-ordinary:
    input: 10aa5e0f451628e2
    out_sha256: 61e2b69b16e445b0ae18ea88bf1b191fcc9beeac0cb48e2d5ac0c089117e7c23
  ops/sum/absorbs-128:
    input: 5fe7cc94508e04f0
    out: '00000000'
  ops/sum/absorbs-16:
    input: a5112675637c3195
    out: '00000000'
  ops/sum/absorbs-32:
    input: ca266a0c0a6df192
    out: '00000000'
  ops/sum/absorbs-4:
    input: d266aaebfa447cd1
    out: '00000000'
  ops/sum/absorbs-4096:
    input: 55e999f6db62440c
    out: '00000000'
  ops/sum/absorbs-512:
    input: f8cb13d40285a031
    out: '00000000'
  ops/sum/absorbs-64:
    input: a3f7fcf4eb0d27c1
    out: '00000000'
  ops/sum/absorbs-8:
    input: c846e7908b68109d
    out: '00000000'
  ops/sum/ends-flushed-negative:
    input: 8a573e2cafe31db4
    out: '80000000'
  ops/sum/minus-zeros:
    input: 284d0e3f6316d1b4
    out: '00000000'
  ops/sum/one-minus-zero:
    input: 3135957a1cf90cb8
    out: '00000000'
  ops/sum/opposite-infinities:
    input: 6839714d749a6910
    out: 7FC00000
  ops/sum/overflows-on-the-way:
    input: 29192f9178bbd40a
    out: 7F800000
  ops/sum/passes-through-subnormal:
    input: 1768c3f021d288b4
    out: '00800000'
  ops/sum/positive-1:
    input: 9fd2e7e8f07478bf
    out: 3CAC0663
  ops/sum/positive-127:
    input: 1a0f395f16cbe098
    out: 4315B7AA
  ops/sum/positive-128:
    input: 318b3e5b14d7b697
    out: 433D9834
  ops/sum/positive-129:
    input: 335adc1f7a386389
    out: 4311A03A
  ops/sum/positive-15:
    input: 72cdbb9d71acb1d0
    out: 40D67DE1
  ops/sum/positive-1536:
    input: 414e010be949fb5c
    out: 44FAB703
  ops/sum/positive-16:
    input: a70b759e95804af0
    out: 41D30DDF
  ops/sum/positive-17:
    input: 7d1d02b96ff358da
    out: 411945EF
  ops/sum/positive-2:
    input: 02458a84715a88d8
    out: 40CBBBF8
  ops/sum/positive-24:
    input: b58c2194ce03cccb
    out: 41F3782A
  ops/sum/positive-255:
    input: 94dd089f9e32cb27
    out: 4391C21A
  ops/sum/positive-256:
    input: 8391f1bcf79470b0
    out: 43BA2A4D
  ops/sum/positive-257:
    input: d331f5af20bf378e
    out: 43B24C5B
  ops/sum/positive-3:
    input: 7d4bd8ef7a3cc0c6
    out: 3F49EB53
  ops/sum/positive-31:
    input: e298b6cce9c56bda
    out: 41FBD370
  ops/sum/positive-32:
    input: 979f3f0ad74c1804
    out: 4205904F
  ops/sum/positive-33:
    input: a1f92f0b910f2a9b
    out: '42055148'
  ops/sum/positive-4:
    input: 87f3695abe80b611
    out: 415F8FA7
  ops/sum/positive-47:
    input: cc14a96eea6f1cbe
    out: 4281FDA3
  ops/sum/positive-5:
    input: 48ebaf19a5e84301
    out: 410D7558
  ops/sum/positive-576:
    input: d1e5b0e7a1c834eb
    out: 444BD9C5
  ops/sum/positive-63:
    input: 20aa00ba9a6a4d4b
    out: 42B4AFB7
  ops/sum/positive-64:
    input: bcb1f4500145336f
    out: '42929264'
  ops/sum/positive-65:
    input: a70c33d2ac612c07
    out: 42B38904
  ops/sum/positive-7:
    input: acaf12e0dd6442c3
    out: 4156D15C
  ops/sum/positive-8:
    input: 768920a45b58a529
    out: 416B73A9
  ops/sum/positive-9:
    input: 4f257ba364c05446
    out: 41BF0466
  ops/sum/positive-96:
    input: 31d7e9b480277463
    out: 431DDA56
  ops/sum/signed-1:
    input: 696a227e31b730a2
    out: 3DCCBB93
  ops/sum/signed-127:
    input: 7ae081a3a6fa63a4
    out: 400F3193
  ops/sum/signed-128:
    input: 5ff97618100e22f5
    out: 409D69C9
  ops/sum/signed-129:
    input: 48b891e890949e79
    out: 40AB55D0
  ops/sum/signed-15:
    input: 184bed686aea4e50
    out: 41BA1D71
  ops/sum/signed-1536:
    input: b43b6566e4bfe3c8
    out: C0E544E5
  ops/sum/signed-16:
    input: d26b37defc01e0a6
    out: '41614681'
  ops/sum/signed-17:
    input: acc5a8c1b6c4ec0d
    out: C0D855C9
  ops/sum/signed-2:
    input: aac0d0cede6f38a4
    out: BFAFC3B2
  ops/sum/signed-24:
    input: f5d094e62db4e76d
    out: C08D1D6F
  ops/sum/signed-255:
    input: a43db7ffc97fbd11
    out: BF01BE3F
  ops/sum/signed-256:
    input: ca4582e6c6d61f21
    out: 40BD49CA
  ops/sum/signed-257:
    input: 89e9287b911b51ec
    out: BFB8976C
  ops/sum/signed-3:
    input: e63ea709c4087f16
    out: '40027184'
  ops/sum/signed-31:
    input: d2280b9c5a0f4da0
    out: BFA85A26
  ops/sum/signed-32:
    input: fc2f42a7cc555454
    out: BFC5E886
  ops/sum/signed-33:
    input: 8ac4ed559c4a8f22
    out: 40FEC1E5
  ops/sum/signed-4:
    input: fca6801d50d820fc
    out: C1003C28
  ops/sum/signed-47:
    input: 00ea601bdc6178dd
    out: C1001225
  ops/sum/signed-5:
    input: a5606364e276fa79
    out: C129388D
  ops/sum/signed-576:
    input: 2f942c5646f2ad57
    out: 41CC542D
  ops/sum/signed-63:
    input: a5197cb414e05cee
    out: C14CCE34
  ops/sum/signed-64:
    input: 183c24e8ebab3192
    out: C128D129
  ops/sum/signed-65:
    input: b15a8d77dad9b38d
    out: 413FDCB4
  ops/sum/signed-7:
    input: 54c14a91889d445e
    out: C0A07DCE
  ops/sum/signed-8:
    input: 6eae56e0ca9ac66c
    out: C11DDB9C
  ops/sum/signed-9:
    input: 2394c3a19b105c9c
    out: C0CDEABB
  ops/sum/signed-96:
    input: d9dd55ce56953d54
    out: 40E28F97
  ops/sum/small-terms-first:
    input: e4566f096035787f
    out: 4B800002
  ops/sum/subnormal-terms:
    input: 15dc215f410dff77
    out: '00000000'
  ops/swiglu/large-1:
    input: 5ffa900e2febbd00
    out: B72281B1
  ops/swiglu/large-1536:
    input: dafac36e5d3fdc99
    out_sha256: 34e0472bc53fc69f7f3528d6067c3ae8a3b59f4425f1c884deb138939b8a232f
  ops/swiglu/large-16:
    input: 7f830d93cbcd23fa
    out_sha256: 2d2027a5f105635bd7ff058ec57a1659f2595238642167a19860eb559931465f
  ops/swiglu/large-17:
    input: 3c44a6c0150c635d
    out_sha256: 0b2d27c9cb05ec5c7dd910e50b7d580f667a3782cd577968e22279d8cc492567
  ops/swiglu/large-65:
    input: 845c7d009dcf9803
    out_sha256: d7062ef31d10a09dc4f8c451eb35cd93c48c85dddc8228f8b18b4b027e5d82b6
  ops/swiglu/large-7:
    input: f56dc92805fec8e0
    out: C1D687BA 40C2DAE5 C184D6E3 415701BC C21B66FE 33EC089C BCBC05A0
  ops/swiglu/ordinary-1:
    input: 3db249576ed9819e
    out: BE89B0FA
  ops/swiglu/ordinary-1536:
    input: 25beb1d2061664ad
    out_sha256: 4475b6faacd8b6c6e920d5afde6c15249bbc9208f5405f155469b2ebea72f506
  ops/swiglu/ordinary-16:
    input: dfcc43d626f080ec
    out_sha256: 491a85986f3802690e36b3d9f323488e6e5a77e026b8a0aed83b1a2c995cc4e8
  ops/swiglu/ordinary-17:
    input: cf28b6ed5fa4be76
    out_sha256: b94b53a9b9a738594e0a2e204b982b293184e84f1bdcd98465fcae7a31723f01
  ops/swiglu/ordinary-65:
    input: 85d1aed4ed5ab426
    out_sha256: 85e880f6b3d2723a6b19fa7f13eb15b448d957957c61d14e27b506c0f173ce8e
  ops/swiglu/ordinary-7:
    input: bc88d61d9c77d95b
    out: BD2C263E 401EBB82 BD1263A4 3C2E553A 3E983A5A 3EC28A66 BFE00D5E
  ops/swiglu/underflow:
    input: 8a3a795d1e6efe08
    out_sha256: 41542d23162e69e921878ea9cf3e636fdeeccec8fb94ddeff4efd191b5bcd8b5
  ops/tanh/edges:
    input: 10147f2387b76744
    out_sha256: e1c0526e392dcc9ee278901da14ace527cef0a0ab5a209fc306e054a8def2cfa
  ops/tanh/large:
    input: 56940f6aed20ad43
    out_sha256: e30f180fbf9292c860f6b8889e9ea4c8eb9ab340804342fc8997cb8f7995cf91
  ops/tanh/middle:
    input: c2ee660d6e650302
    out_sha256: 98178015b6780b8ce683adcf8d9f0f681282281ff4be2a5b5f69038279858f5f
  ops/tanh/small:
    input: 0e6dec47b950bff9
    out_sha256: dbacaa019fa2ea998f35ff23731d8688d19d8e4b4cff2a0a23f190ca13f07afb
  ops/time_step/large:
    input: 9281dc6e031e05f1
    out_sha256: 901769b25e1f51acee90b4055f239cf9a4e942d373efba55f0f7493295858b23
  ops/time_step/limited:
    input: 7a24c956bb16a0f7
    out_sha256: 04a3da4323af4981ec1beeda3560050509d579f6190d3bf3a73701c833c0ed40
  ops/time_step/usual:
    input: 7f106b725210aa7a
    out_sha256: 6ed71db440ad448ad39e079b86b95d5260d39569d612dc5d8847a64a1de04c74
  ops/widen/above-f16:
    input: 1e49a354b33ff7c8
    out_sha256: 732ceb2718313f1cd5af7d354ac2cdd10730f9dd7347b4f642ffe7ad18c76eb6
  ops/widen/below-f16:
    input: c05d1c1d5078b978
    out_sha256: 31efeec6157eb1cdc719b3a66778cff1d65b93a0a3cd387c80e434ebe9ae1691
  ops/widen/greatest:
    input: 236de56aa49b8dbd
    out_sha256: a872ec9cd7124504c2c77226bf44732408f9388e1e388ae1dc6364815e6de377
  ops/widen/near-one:
    input: ca4582583b5739ea
    out_sha256: d7c714098c9fb896f438b06ad912a3daab79ecb5fc009e5a8936e4f8ac932c27
  ops/widen/negative:
    input: d2567dda5a369706
    out_sha256: 019be5c52b2eaed35abc4badd3d8b261696c1f3f76c021072c21c33706babbca
  ops/widen/negative-subnormals:
    input: 4f57e9e613423b45
    out_sha256: 4ada05df08666cea57b9debe3c71a6247bcc8665f3cf36d1e23e18217cf026a8
  ops/widen/subnormals:
    input: 41ebc4837d1ffa0e
    out_sha256: de57fe0026bf1ceaac57ad9060989d11799c982c8ff817200e1ee35eef5be3d4
  ops/yarn/16-4096-false:
    input: 59c7723558d2813e
    out: 3F800000 3E66D3FA 3D502196 3BDEA83F 39EF5439 3798932C 3689928A 35781728
  ops/yarn/16-4096-true:
    input: 00da03e8e958c5f1
    out: 3F800000 3E66D3FA 3D502196 3BFE218E 3A6FB800 3798932C 3689928A 35781728
  ops/yarn/16-64-false:
    input: 7e5792588a2a6fa6
    out: 3F800000 3DAE9716 3AD02196 39BBAA81 38A93697 3798932C 3689928A 35781728
  ops/yarn/16-64-true:
    input: 44f8871b4bf4369d
    out: 3F800000 3DEE0A9A 3AD02196 39BBAA81 38A93697 3798932C 3689928A 35781728
  ops/yarn/64-4096-false:
    input: 990013dccee2ced1
    out_sha256: d4e0f28fd31e2b0a4a57762176714ea0a701191c02724f82cd25faf4392762eb
  ops/yarn/64-4096-true:
    input: b442c6d8b4fee290
    out_sha256: ebc3957c1491a5a4b39a145ebfb7b79d1a9102e4986e0ef399bc1cacd047522c
  ops/yarn/64-64-false:
    input: 98edeabcd6f570fe
    out_sha256: 177e2bbb77a8261016c96908c349f4c461a6a0d09a8840f560dd2a6461ac1471
  ops/yarn/64-64-true:
    input: 5724c09b0142186b
    out_sha256: e6f921af7546280efc08c638b65a579a8a24a1f6e0518178a51eb8acb6c8ca97
  ops/yarn/no-blend:
    input: 98844ad6ce2538f3
    out_sha256: 711853c8a1e007a862d3b557a95a59f7be09e8f277fd5907c6eaedab20722616
  probe/activation/curve:
    input: e353143d89f60238
    step_logits: 74ee5c43af6c7509
  probe/activation/gelu:
    input: 2fa3899807119656
    step_logits: d3a80b0594599803
  probe/activation/gelu-tail:
    input: 503437c1ba27c8fd
    step_logits: 7a444b108d17978a
  probe/biases/qkv:
    input: 59bf029f92508044
    step_logits: 49cb9c90dcc810e4
  probe/blocks/mxfp4:
    input: e3580867450f5e3b
    step_logits: e776e8894444dd52
  probe/blocks/q2_k:
    input: 4d6fcfc03b201f01
    step_logits: 220c9773ef8436ab
  probe/blocks/q3_k:
    input: 6d82be0b2745bd06
    step_logits: 0b4c428d5867b300
  probe/blocks/q4_0:
    input: 48e540858a05e493
    step_logits: 26bf0179be4cba6a
  probe/blocks/q4_1:
    input: 53e8926c81f4b427
    step_logits: 10f1dce1f92a072b
  probe/blocks/q4_k:
    input: 27d25110418a49d5
    step_logits: 9fc712c35543936b
  probe/blocks/q5_0:
    input: d94757dbaae1482f
    step_logits: f2de55af3d4c29c8
  probe/blocks/q5_1:
    input: d6c264f791f1d0db
    step_logits: 3563b57252ed4cd0
  probe/blocks/q5_k:
    input: ee6211c264bcd12d
    step_logits: 7053d0ecd79f5ee2
  probe/blocks/q6_k:
    input: 38af5bccf6708dc9
    step_logits: 8c5c86a69291bc14
  probe/blocks/q8_0:
    input: 46bcd4f8619c7c60
    step_logits: 9249749e56b0ba4b
  probe/cache/values:
    input: 88acf932ef0b5b78
    step_logits: 073ffb911902e54b
  probe/heads/map:
    input: f3f006c54d17c61a
    step_logits: f92c06a20d3420ad
  probe/mask/blocks:
    input: a5981340ac7731a1
    step_logits: f255cb68269e12c4
  probe/mask/causal:
    input: 6a3888363cb23f01
    step_logits: 62cf3cd943be4148
  probe/mask/chunks:
    input: 7c654441cdf8785b
    step_logits: 3a1d5fb1cbd41f27
  probe/mask/long:
    input: 3ab429d64ed73d1c
    step_logits: 1cacd262f2a216e6
  probe/mask/window:
    input: 1541ae17f97f446d
    step_logits: 9a210d4c66542549
  probe/norm/final:
    input: 94b1787659c32b9b
    step_logits: 43c2d8b3c49d9ff1
  probe/norm/inner:
    input: 7231398e37b16b83
    step_logits: 5a7ce4353d2abe92
  probe/norm/layer:
    input: 4f47bcb8539b1dba
    step_logits: 19004709df0a9a80
  probe/overflow/activation:
    input: 3b029ebf030078cb
    step_logits: b990d1a025765d78
  probe/overflow/norm:
    input: fbd9560424705522
    step_logits: 8407e2037f0e39c7
  probe/overflow/product:
    input: d4284ffc146ccfdf
    step_logits: 0b709ed56671c0f5
  probe/overflow/scores:
    input: 7520c8173eeb27e8
    step_logits: 57189d8bb7d9a08d
  probe/rope/far:
    input: 8fe39d2b595686a4
    step_logits: b8430fa4d371509d
  probe/rope/near:
    input: b721659142b88581
    step_logits: 97f7b879a4f2faf4
  probe/rope/scaling:
    input: 665403480b5a17fb
    step_logits: 8248d7594982873c
  probe/rope/yarn:
    input: 720c5491d5129148
    step_logits: 198ec8151ae44423
  probe/rope/yarn-bounds:
    input: 83a2561901dd6976
    step_logits: ea7f94b93fb7b211
  probe/router/ties:
    input: ebec6391d25f097a
    step_logits: 61c5d361f433a42b
  probe/router/weights:
    input: e26dffb593e32fd2
    step_logits: cfb551591dda2f33
  probe/scores/caps:
    input: becdbea36ac34e25
    step_logits: cacc76864113ab0e
  probe/scores/multipliers:
    input: bf32e68c824dcf38
    step_logits: bf08e2c14f41581e
  probe/scores/scale:
    input: c68649971da8f72d
    step_logits: 71d095d860d6f9f5
  probe/scores/sinks:
    input: 57b70eec76e82919
    step_logits: a9bf99df8f60bbbd
  recent/deepseek-v3:
    input: 4a75f91bcc974e24
    ids: 2 21 17 36 0
    embed: 8b8af668f11da34b
    ln1: a7af18fa6b5e2ac9
    q_latent: d606a6dd5c498392
    kv_latent: 75f1588be6580aa9
    k_shared: 0bf093f7abfbf640
    q_latent_norm: 60cb3da1f323714d
    kv_latent_norm: d160640b11da473c
    q_proj: 50a80f8b2d11546c
    k_proj: c43b8ba77d255274
    v_proj: 3160eca80aef476a
    k_joined: b4bac0db56fd8e66
    q_rope: 66e9a2eaf5c8b738
    k_rope: d470ec816471de87
    scores: 74e97f3ee0a68c7e
    probs: e8eacfd95f3e4190
    attn_out: 66007d648a1c34f3
    o_proj: 06fe666a313e5b56
    resid_attn: 347dec9699d9663c
    ln2: 2e6eadb5a0847468
    gate_proj: ffe507dbae87eb9a
    up_proj: d857d4c4e7dd468e
    mlp_act: b7427a62d79c2c85
    down_proj: c5a6dd0f70e9dde5
    router: 8f37bcea5946a9e2
    route: e3e9e3ef2499c6c6
    expert_gate: 3cd3941f2305dacd
    expert_up: 78e6e638bf0d12e4
    expert_act: 3716419826df077f
    expert_down: 978cfbac277a2737
    moe_out: d41cb94dc2124f36
    moe_sum: bf5ef9f6c391d5fb
    resid_mlp: 78b5fa9507c5a634
    final_norm: 815e8a86acd3e7b7
    logits: c136949ae2b5431a
    first_layer: embed=4d6717 ln1=f76c90 q_latent=eaaaa5 kv_latent=963576 k_shared=25f4a9 q_latent_norm=679ea8 kv_latent_norm=d47838 q_proj=7d6e3a k_proj=97bed8 v_proj=833656 k_joined=787ca0 q_rope=a50634 k_rope=4972eb scores=0db019 probs=a2f8a5 attn_out=ceec40 o_proj=fa5b95 resid_attn=5570b6 ln2=6a1389 gate_proj=e416ad up_proj=dcfdde mlp_act=a8aecf down_proj=716633 resid_mlp=05c6cb
    step_logits: c51056a72aa090fd
    generated: 19 4 33
    argmax: 4a8b359e7aaeee9f0ca0c4f261f59a3b9f82e928e608bb6570d775de2baf7b94
    witness: 6997e043e15533f25fbc3110b49a8b59ff836cb8225044e4a6e8a7d45176052d
    p0: 76092f597bb95fc9
    p1: 5f6b2cce28ab3994
    p2: dd62b0f734c68591
    p3: 3e4c46749d1b874a
    p4: 3bfaba6b90f178e3
    p5: 8ee1025d27ef3974
    p6: d630a241cfa9dfeb
  recent/deepseek-v3-plain:
    input: efe3cfacef9463d5
    ids: 10 12 37 14 5
    embed: 58e43dcc0cace2a7
    ln1: f3b7b060aef0cbd7
    kv_latent: 5c0f60fcb81123a2
    k_shared: 826cda343bf188c2
    kv_latent_norm: 3b818c3db87747e1
    q_proj: b487ebb0be77d3c4
    k_proj: 5acac5e6b5fe8361
    v_proj: f7e2815157742b73
    k_joined: 26cec14e20532e67
    q_rope: 968758fa74b50417
    k_rope: d998891bc0dd3de0
    scores: a8cf90e676b80013
    probs: 87141c308dea8095
    attn_out: f6e9d5beafffa716
    o_proj: 9fc28f3c21461a8a
    resid_attn: a700a85de21a6c2b
    ln2: 892ddb7f3fb5d4dd
    gate_proj: 3e0e7aadc4759293
    up_proj: 436fea88e8939eae
    mlp_act: b09ab972f31a03d0
    down_proj: 0d6ba0f88f5399bb
    router: 61e7d4f0c9c29b24
    route: c3a93c518ac4f4d8
    expert_gate: 8d8cca8545e60d90
    expert_up: 7e64a72b32c50457
    expert_act: d9fb3904478f3209
    expert_down: 09c8a9e89a6be73a
    moe_out: 14d08669916d8b21
    moe_sum: 29292db76d3bc7ab
    resid_mlp: 1ffa2ac4372601cb
    final_norm: 002c5df5c4d75961
    logits: 5b7030a86cd539f8
    first_layer: embed=07965b ln1=6c7f65 kv_latent=33ea08 k_shared=b6574d kv_latent_norm=b838eb q_proj=12b131 k_proj=cd3fe3 v_proj=08f952 k_joined=d121e1 q_rope=ab0bae k_rope=b147ac scores=47e863 probs=8e0462 attn_out=78931e o_proj=d7223c resid_attn=86a70b ln2=ee9a7c gate_proj=e3edea up_proj=4e37c3 mlp_act=0c1e2b down_proj=aafffd router=247cde route=d13d6c expert_gate=e5df20 expert_up=c1bb39 expert_act=2aee8b expert_down=b558f6 moe_out=ea4fbf moe_sum=9d4e04 resid_mlp=9d3839
    step_logits: 9715d1c4199c0fc3
    generated: 16 0 9
    argmax: 3eef147f717bb8fa128f2294581e1c7e05154989a6821c973371c7a0011cd467
    witness: ee3768072bc4525aef9b586741e245e59a9d820ba47e3bba58f12ea0482dcf3e
    p0: 67ad642ebd4fb3ea
    p1: 9793332d73957298
    p2: 277caaf9ffc4225f
    p3: 19f194229c47b2ef
    p4: d3e13572601724c2
    p5: 7ae0383f60c53aec
    p6: 0d0339ef5639ab78
  recent/gemma3-multimodal:
    input: 5e9ddece7c2c9e75
    ids: 15 30 17 36 3 34 0 39 30
    embed: c60ed700db3fe77f
    ln1: daad25a0e242ba21
    q_proj: b952d2165370cf9c
    k_proj: f486f9f29485b84f
    v_proj: 4d854da29d4f4121
    q_norm: cd28e9194ed0db3a
    k_norm: 7f011e4e78f5d3f6
    q_rope: 4162b29cdb73cbbc
    k_rope: d7cf5fbeeba12dc9
    scores: 2d0836ed64576257
    probs: 60b6ac844a89b9c7
    attn_out: ab2d99907b9841b6
    o_proj: dd1231ab539ce296
    post_attn_norm: f620994d23b6b0bd
    resid_attn: 75acb97ac1a76c09
    ln2: f60273fe6ac8f8ca
    gate_proj: 27a7d3df6f18fd02
    up_proj: da7cca11a2f9d352
    mlp_act: 4b9255c0e5077d19
    down_proj: de9bc7e14d97b311
    post_mlp_norm: aa217aab98ae5a79
    resid_mlp: a713238d973476d3
    final_norm: ebb2526d5850a7e8
    logits: dd3ae49a01a2de6a
    first_layer: embed=7e2e0b ln1=7f0a3a q_proj=76b322 k_proj=239282 v_proj=f1f7e7 q_norm=dd99ee k_norm=f365a7 q_rope=233548 k_rope=4c5dc3 scores=1c3614 probs=dd6626 attn_out=545ce3 o_proj=5f221f post_attn_norm=07120c resid_attn=46177f ln2=86cc5b gate_proj=b76230 up_proj=74cbc6 mlp_act=c27acf down_proj=51104e post_mlp_norm=4e980b resid_mlp=f82909
    step_logits: 5df46b09cb0bce2a
    generated: 17 17 17
    argmax: b7ff331772a4e94dbbab4adc75913c6b57eef49b7a3d3cab9f0a5e42f4e574dd
    witness: f08113d6169891b34ffdcbb3b0d895a88f3ba2417cc7fd132ec444439dbcb27f
    p0: c16381d4a7f8344c
    p1: 7f4112094e5d4a09
    p2: 69575b698699dfad
    p3: 2f29a59316b7e513
    p4: abdccd0b7702aaff
    p5: 23edfefe2856859f
    p6: 1bfb59722097e527
    p7: a032a9908c5edc4d
    p8: 9f2230f6b72f087d
    p9: b541613b4009f95c
    p10: a8a950735af13f5d
  recent/gemma4:
    input: 47501ff9ce08aa00
    ids: 3 22 17 25 35 14 35 32 4
    embed: d47e0fdbb5ed262f
    extra_proj: 0acffc269252da13
    extra_scaled: c9f251d30439c7d0
    extra_norm: 5cfaf89101c86496
    extra_embed: 3cc3f6d1790106bc
    extra_sum: e7aaa8a977e7fad5
    extra_inputs: 11c48683138fdbfa
    ln1: 266199978fc851cc
    q_proj: fb2d1d49ca155fb2
    k_proj: be845af4a860f613
    v_proj: 135661961766e916
    q_norm: 07ecb3e91b785f0a
    k_norm: 798ea94efad02e39
    v_norm: dee8b2fb57cdb571
    q_rope: 4b351c0f72126636
    k_rope: c2b3c69e7b8a823b
    scores: 560955aa776568ba
    probs: 121dfe15cae30153
    attn_out: c7fecff02fddaaed
    o_proj: c9cd4725d6f3aa95
    post_attn_norm: 8cca51552f20c8c9
    resid_attn: 0119765d79881032
    ln2: 52a252a51d73b5fa
    gate_proj: 1b7b1f50702090e1
    up_proj: 02efdfabf4e7142c
    mlp_act: 2be3fcfa2ae68858
    down_proj: ca2eee05262d836d
    post_mlp_norm: 589948fb1dfa2161
    resid_mlp: 16b361fa45b2181e
    extra_gate: 049e2614c751629a
    extra_input: 21abb23bbb5906b5
    extra_act: 4e82e79d425f4fe6
    extra_out: 549fa8264a457d4a
    extra_out_norm: 39c85e7d8590fd1d
    resid_extra: cc779d773366950f
    layer_out: 8070a2a564d4a56e
    final_norm: f59c1d1345acc6da
    head: 893c21a3de18c4b7
    logits: 3bb40ccc3c87222e
    first_layer: embed=25057e extra_proj=49a83c extra_scaled=4ae9b5 extra_norm=5dd79c extra_embed=ef4cb1 extra_sum=af3c5d extra_inputs=7fbdf5 ln1=27833b q_proj=f8a2f6 k_proj=62ebfa v_proj=bb7af8 q_norm=5be004 k_norm=4132b5 v_norm=e5d86f q_rope=2d787e k_rope=c96741 scores=09a071 probs=f0af0e attn_out=bdfd58 o_proj=5b9ff8 post_attn_norm=c3b0c0 resid_attn=3fd1ab ln2=0ce537 gate_proj=a76901 up_proj=38e978 mlp_act=acdc31 down_proj=8d487d post_mlp_norm=cf0f63 resid_mlp=788eeb
    step_logits: 1b3f747971352086
    generated: 13 12 25
    argmax: f95b8202311236efa3aa2a615b0cb31514a16573ba754536389d92635663999b
    witness: a77871d12d33eea641fe2b98e04f8155ff283165a9228d2cd757d6ac4c2cbaee
    p0: 8cf981712422fbc1
    p1: 32103eae47532ee8
    p2: ff0c2a18ab6e6581
    p3: 2259b0cbfb115633
    p4: 49c48f58ce0ea206
    p5: adbb68bd088cacc4
    p6: cba0b322559eca17
    p7: d0b6e22b60245983
    p8: f9a43ef9524b98d9
    p9: 5d62e33bab4b2516
    p10: a184e1b0fc1b98ce
  recent/gemma4-moe:
    input: 33f489d2668cbc6e
    ids: 17 24 7 0 19
    embed: fe8687fdb126d761
    ln1: 82cb5a209e50652f
    q_proj: 659e58ec53c91b88
    k_proj: 991121364d2b2938
    v_proj: 7986b5d3c44885ed
    q_norm: b34fe996009e5cb8
    k_norm: 9c92f0fc03c3a423
    v_norm: e0609f8dedd856be
    q_rope: c9b98827b090ae67
    k_rope: bdf1114f551f7585
    scores: 4b5e97796c8fa000
    probs: 08ff8386e0c0ef93
    attn_out: c40d4167b84aa510
    o_proj: 6afa1e4719a08f90
    post_attn_norm: c9e19c1f11d37294
    resid_attn: edd22e278303db2f
    ln2: 61340cd510d08a91
    gate_proj: b285949716504460
    up_proj: 0fbb09d180a00859
    mlp_act: c87b79a0364b4c18
    down_proj: 1abfbd70f57848b0
    dense_norm: 78cd25a048ffafa3
    expert_norm: 1486fee3197f903c
    router_norm: 53aed167a2db7573
    router_in: 9d0feee2469085bd
    router: f014bb198e451c5e
    route: 5b9578abc67f2889
    expert_gate: 976b5dfb99ae0ce8
    expert_up: fcd25d338eb044aa
    expert_act: 73e15fc76ea8dc68
    expert_down: 92a1f2a43c0cc4c8
    moe_out: 7b6629901fe844f8
    moe_norm: 146d2b00c2df5c29
    moe_sum: f2d70439865ac8ac
    post_mlp_norm: 42ea4b5f920ae5ee
    resid_mlp: bec187e55f597c12
    layer_out: b76ba7ccb3efcc2a
    final_norm: 75475efe6a130e82
    logits: 08ccacb17b4764c1
    first_layer: embed=e65918 ln1=05fe05 q_proj=1263b9 k_proj=5bebe3 v_proj=fb99b7 q_norm=526be1 k_norm=781c2b v_norm=0ed847 q_rope=ad94e0 k_rope=f2b197 scores=957878 probs=7c3473 attn_out=7f23c6 o_proj=6e2745 post_attn_norm=d4502a resid_attn=07c58f ln2=451f15 gate_proj=7184e5 up_proj=011713 mlp_act=63878f down_proj=beeaef dense_norm=0d1db4 expert_norm=df011d router_norm=035b0d router_in=184508 router=13d50b route=8c4716 expert_gate=c21c54 expert_up=c28ef0 expert_act=2ce4bf expert_down=3e943e moe_out=7f4a5e moe_norm=65dd71 moe_sum=79789c post_mlp_norm=bcd3c1 resid_mlp=c99b70
    step_logits: 6c77b772c34c4d92
    generated: 34 34 34
    argmax: b0594a63abc2ad50641dff07897f6bb99ed405844f7f59461ff44505eb556904
    witness: f52da8fed050214e72978cf6071c0baac3ee6e49b4bcbc7a9eee03e7cb7e0134
    p0: 1ce5f129e82c6265
    p1: 834fcba38cfa006f
    p2: ebb9e81035f19215
    p3: 696ecbd6b80ac1e2
    p4: 71da4317d91fe6f7
    p5: f9131e36f75a461b
    p6: 71eddaaad8121d75
  recent/gguf-qwen3-5:
    input: 1be864bdafb7d29a
    ids: 38 33 33 16 2
    embed: be221260568731d7
    ln1: 88b01bc2d3ddbfcd
    delta_qkv: ac0ba947edf292de
    delta_z: feedf3457d3e757c
    delta_b: 5403819ac9e310ee
    delta_a: c848caabe61e9912
    delta_conv: 13d2fe8bfc6636f7
    delta_act: 0790bc77a4b1422c
    delta_q: dafa4de7f8b78e51
    delta_k: 46867986aa6a129c
    delta_v: 2317534e404d5e3a
    delta_q_norm: a4d20ad1fe80cea5
    delta_k_norm: e475a46ee9a6003d
    delta_beta: 53c7b5610d0cc63e
    delta_step: 007aa78a10a46aa6
    delta_decay: c3c4cbb10e12f210
    delta: cf399f42da42f1ee
    delta_norm: aabc6e11ee8304aa
    delta_gated: 122894d831757023
    delta_out: 5a3a8d3a9cfd7479
    q_proj: 9a05fd5a4688d484
    k_proj: 8788490062e021cb
    v_proj: 1f4c366c35ebb332
    q_norm: 8474653734191fb7
    k_norm: cfc08c2bc9cad614
    q_rope: 4816e55c1674d75f
    k_rope: e8bd43d2f368c499
    scores: 3fe8654d72effd5e
    probs: 58210a45af9eea0e
    attn_out: 24a2fe7e579568c2
    attn_gate: 83e9bb576adea142
    attn_gated: 6b08f6e04c4204ad
    o_proj: 200d72f178c52d2e
    resid_attn: b6533c7f7e88e076
    ln2: cba822a3d1d98b4b
    gate_proj: a0587f6ecfb39515
    up_proj: 0a56138fcdc30e7b
    mlp_act: 8178980d4708a33a
    down_proj: 24d73f9c6aeefdaf
    resid_mlp: bf76a5a5aec755bf
    final_norm: e3da2e26f566fa2d
    logits: 364b068d0c80aad2
    first_layer: embed=0babac ln1=9e2c12 delta_qkv=f9b03d delta_z=1b4f29 delta_b=d586b3 delta_a=6ab1d4 delta_conv=5e5ec4 delta_act=a988ae delta_q=a80fed delta_k=69e466 delta_v=c16480 delta_q_norm=038e2a delta_k_norm=08dab3 delta_beta=f65923 delta_step=e7f7be delta_decay=f1a8f7 delta=c902ec delta_norm=adbf95 delta_gated=b6b4a4 delta_out=394c77 resid_attn=22ee16 ln2=1f5110 gate_proj=571825 up_proj=1ffe69 mlp_act=cad32f down_proj=cd7e03 resid_mlp=c0fc06
    step_logits: d9934107200e9d02
    generated: 16 23 21
    argmax: fbb066133ef7a8168cf25e8d71f9e52d941bb74f8d581929850332507f5d83a6
    witness: c6c4726ce5a0810613bf437c82036046131cbf2a15a0cd2e894d6439b98b7513
    p0: 811101431b50e98e
    p1: 9d7d54eac1f8b67a
    p2: 8d00579a1d89fd93
    p3: e5fc25900325e91b
    p4: 408d92fc4a806b87
    p5: bb1bb73942f76e6a
    p6: ad1543b139b84b35
  recent/glm4-moe:
    input: ea5231d6599e0575
    ids: 35 20 31 5 24
    embed: 3755421b93f1ee3d
    ln1: 58fd6ab14dc56eda
    q_proj: d6350f07c1be2bbc
    k_proj: 72318be53463949a
    v_proj: 30abaf5623318501
    q_norm: 598f2540ab8977dc
    k_norm: 036d695296cdbe41
    q_rope: a0001d8e397881b5
    k_rope: e7ce4446c0d9b398
    scores: 4d4eb545e5955b9c
    probs: 5defddadf739a612
    attn_out: 0f19f99daaad2c7a
    o_proj: 98ba47f58eefb038
    resid_attn: ef9231e05d64df88
    ln2: adb666b7433cadf7
    gate_proj: e310078926c2bb11
    up_proj: c603bfa746283787
    mlp_act: 9d5a40c27337645c
    down_proj: fe9fd32a6900ee4f
    router: 5b7b4f035a556c5c
    route: f1b8e229bf153bb5
    expert_gate: f07a785a65b9ca99
    expert_up: ff63889562044fca
    expert_act: b96d3eab40dba36f
    expert_down: c7a2aaa50b31ff34
    moe_out: 89aceb07045210ae
    moe_sum: 70c01db4d88d7f50
    resid_mlp: cf3acb9a90b49c46
    final_norm: 7708b86790cd4eca
    logits: 226ed1ff01b2d961
    first_layer: embed=1f9e25 ln1=2c761f q_proj=5d08a8 k_proj=ec6ee1 v_proj=67cd31 q_norm=3f3fb0 k_norm=c7583e q_rope=f8354d k_rope=c62b36 scores=3fbeee probs=291838 attn_out=bf4a68 o_proj=759643 resid_attn=f66fdb ln2=80e382 gate_proj=da651d up_proj=0a3b94 mlp_act=2ef5ac down_proj=2451ac resid_mlp=d6d326
    step_logits: 6c8b27dbf6f252fa
    generated: 6 32 29
    argmax: 5bd127e7a14a156215beae1e817632f31d6884e125e8571a8844ff961bb38939
    witness: 17cdaf986c819f406ff57a0c13a6444f8ba62ba1d44dc63498536d4ae93ea1a2
    p0: e6db4de3479c761a
    p1: f5da2705aaa9abdf
    p2: 41bc552bfa0daf3d
    p3: 903fac3b88a854fc
    p4: 48299ec9ffc77914
    p5: c36fc866fced94e9
    p6: 355fef68398b7009
  recent/glm4-moe-lite:
    input: 3319eaf44ea0fb0c
    ids: 2 19 20 30 31
    embed: 50e9d57209e9485e
    ln1: 8d6b8ea6565e1a4b
    q_latent: 4aa15c1d8c7529ea
    kv_latent: 6f9fec46247e5889
    k_shared: 2c719c5af9c0fd2f
    q_latent_norm: 8cdf5a98e1881d81
    kv_latent_norm: 0ef3c33699f8a2d2
    q_proj: 793949ccc1b4c3f7
    k_proj: c9d4d981470065c1
    v_proj: 6c11fb15de1b2802
    k_joined: 0fcff00063446e38
    q_rope: 8617b754055891f0
    k_rope: f2818beb5e741ebd
    scores: f40c51bf65321e9e
    probs: 419da99e49d665e7
    attn_out: db1961161c5be9b8
    o_proj: cd01c234c38ff937
    resid_attn: 200c79e6b7b639f7
    ln2: e68cdb25b0017189
    gate_proj: 9549276fa9f77f74
    up_proj: 339845e1cf8e7a9c
    mlp_act: 53ac83d5b9581b5c
    down_proj: 8cb13356738da700
    router: 66552e413a4c1d48
    route: 6cd0d58b65e3808d
    expert_gate: ae4b27d17b335a9b
    expert_up: 2139533a68f22204
    expert_act: 83cf04e11d047ad6
    expert_down: 05851c6b54c93865
    moe_out: 4449c05486b448c7
    moe_sum: 476579f67c074067
    resid_mlp: 1ffa2edc546745ef
    final_norm: 9eae533f7929daaf
    logits: 6f00acc18a900574
    first_layer: embed=75b2c8 ln1=80e8a1 q_latent=c5d597 kv_latent=9e2aed k_shared=9ad1af q_latent_norm=6230b1 kv_latent_norm=e1da01 q_proj=8a48a7 k_proj=ee007c v_proj=0564dd k_joined=eefad1 q_rope=c0a555 k_rope=b51d51 scores=195cc1 probs=8df500 attn_out=5eb7fa o_proj=71c5df resid_attn=a91d0a ln2=292bc0 gate_proj=7465bc up_proj=db77d5 mlp_act=3c392d down_proj=4c67ba resid_mlp=e67a1d
    step_logits: 92a82eb6c948dc82
    generated: 38 38 15
    argmax: 6144cff809ca8fb71e37a1277059dabb0b34af249569f3a4cf4aaf3526f44cc8
    witness: 208672d2a09931dc51fbddd58791d89325203aef22ea94ad60fa7945ba890b9f
    p0: 783f21e364b03d90
    p1: a86d4fe9476f3508
    p2: bc6aa53777a292d8
    p3: a23e2592deff4f02
    p4: 3e5deaac419a482d
    p5: 06992ffba1694c97
    p6: 13218fab7ce54faa
  recent/granite-hybrid:
    input: 1e4aa97cae328882
    ids: 11 18 9 32 33
    embed: 3b322e7c77f44cc0
    ln1: 959c1efbfb23078d
    scan_in: 07e5bd469d97e5dd
    scan_z: 2257fa3d7500450d
    scan_xbc: 6db2e989b8716efe
    scan_dt: 8db38ec77428e797
    scan_conv: d126f135158b1fd5
    scan_act: b4530faa2e72c1aa
    scan_x: 911aeeb068d9e3ae
    scan_b: 01c4a62aaa652643
    scan_c: 070aa2b0826019b2
    scan_step: afd963ce4b4c4793
    scan_decay: fed674543d3dacf0
    scan: cc13db03b89333f5
    scan_gated: 256175f1b6b457e0
    scan_norm: 809928a44535658f
    scan_out: a35d9aeaf5c80223
    q_proj: 3a24a277ee7e3bb1
    k_proj: 3616b60356675af8
    v_proj: 97d20172274a082d
    scores: e619a426b61c62de
    probs: 5930a84d00f5dffb
    attn_out: 0b6d5c5acab58772
    o_proj: 5fac01bee7704276
    resid_attn: 451b411a46ff0193
    ln2: be85ecdbf3467e88
    gate_proj: a782a28feee9e156
    up_proj: 356b7302bed2c898
    mlp_act: e3c0ec9319443d10
    down_proj: 2475dc92ade4049d
    router: f1c666d8ff4a3f9a
    route: 52c6aaf8c83b404a
    expert_gate: 7c93d0d90758d1cc
    expert_up: e882a8e7aca616ae
    expert_act: af5bf7fea84f5b37
    expert_down: 1fcdd3129d58a64d
    moe_out: 42e505e56d883592
    moe_sum: 193347efc73515ad
    resid_mlp: b8fd1049e69745f3
    final_norm: a3e41ff0fa60f224
    head: 7773e9f15c104c17
    logits: 1699c9205ae6a6eb
    first_layer: embed=257b8c ln1=2ec598 scan_in=d40040 scan_z=3be47a scan_xbc=568ba7 scan_dt=31ff38 scan_conv=e9fd5c scan_act=72f8d5 scan_x=cc3532 scan_b=e7d4da scan_c=206681 scan_step=11cf9b scan_decay=31c0ad scan=81f002 scan_gated=f461e4 scan_norm=10596f scan_out=67590b resid_attn=d71368 ln2=611761 gate_proj=3f85a9 up_proj=036b5d mlp_act=863680 down_proj=040278 router=73332c route=9e3d4c expert_gate=9c51f3 expert_up=8cd7db expert_act=055001 expert_down=769eab moe_out=e44194 moe_sum=1c6ad2 resid_mlp=68f854
    step_logits: f5767b25e525bdd2
    generated: 25 13 16
    argmax: 32a87287e9ee4693788a36077ee5806b87b86d33234af90d308bfe6d770e3d77
    witness: 79d9a2361f459a1406ebfd2510991ff0b9414c805b622ce4464d5c556c108108
    p0: 3314a7064c541f25
    p1: 5f8f79e37358c69b
    p2: 65be57ce6a5c7e5e
    p3: 71fb8bcee1a55970
    p4: 9da2d24fdce39c32
    p5: 7710901bb006eada
    p6: f71751538dfc5966
  recent/lfm2-moe:
    input: b5ca4a15cfbd75aa
    ids: 13 14 37 12 11
    embed: 7d7189a59d569026
    ln1: fa731ee8b90056d9
    conv_in: 39c83a44c28775a6
    conv_b: 9db559dae5792196
    conv_c: cd62636057788763
    conv_x: 80b1a3dc10f4f52b
    conv_bx: bab1e33e97fe591b
    conv: d5a217aef56a8471
    conv_gated: 909870217ebac905
    conv_out: 4f9845eefa091a90
    q_proj: 27701ce89b940b33
    k_proj: d3a7816bf5ffbc89
    v_proj: c7d18601d1c1559d
    q_norm: 3b40c58e49f970d4
    k_norm: 2cb5b5f8567d8b7a
    q_rope: a6817ab0f679319d
    k_rope: 4223a28fca9d3d7f
    scores: efbe7bf61d04d480
    probs: 3688ddc1848ef087
    attn_out: 05ce77b10fd45c48
    o_proj: d56a3ac12495b1e1
    resid_attn: 0430c02f3976d928
    ln2: 7db891529840c504
    gate_proj: dc15ff22b12684ce
    up_proj: 80b848d210f958f5
    mlp_act: 0deb77953752a46f
    down_proj: ca51073e8e26f620
    router: eca7003873fc2d07
    route: 015e02e1b3c795c3
    expert_gate: 10fb6acb7065e62a
    expert_up: 9a8bac9e0f6ce84e
    expert_act: c88c73a3053c75e1
    expert_down: 40665e9f02995cf5
    moe_out: 38e5f6a55fd95b21
    resid_mlp: a750de9760656341
    final_norm: c7e4f2025bf8ae4b
    logits: eb942599342d2e81
    first_layer: embed=5fffaf ln1=167340 conv_in=4c3f69 conv_b=dd1799 conv_c=00ffb3 conv_x=9298dc conv_bx=c9f98a conv=2b01e6 conv_gated=602c62 conv_out=780116 resid_attn=b0b177 ln2=844009 gate_proj=a8d222 up_proj=ca4dda mlp_act=2a462b down_proj=d21d4a resid_mlp=f4954d
    step_logits: 3fe335a4570b004c
    generated: 15 28 1
    argmax: 437fd77700d06c5d83a5af300c8fba5e7a72c4ee78b60a6badf989357b2bab1e
    witness: fd7ce5b9741726bb01445210f5275f3e5b5b8a09bb18af285b6a8571fd67c57b
    p0: cad76bbfe5534ec1
    p1: fe9963ce8ff2c59d
    p2: 6ab6ada569ad1a16
    p3: 22327a81895186be
    p4: 7a41f13832c771d1
    p5: 969c26aa354c9967
    p6: fd5f1f2a68fe7137
  recent/long/nemotron-h:
    input: f912cb2f042779bd
    step_logits: 5b2330a5a5cd96ea
  recent/long/qwen3-5:
    input: 95305a627460b759
    step_logits: beaa349277c5b3a4
  recent/ministral3:
    input: 56709e25acc1bb0b
    ids: 23 21 29 6 13 15 16 0 13
    embed: f6c05da056e644db
    ln1: 64af7dc9304eab91
    q_proj: 1229d4ad8df1973a
    k_proj: 6f7e109d47a31a59
    v_proj: 6d03ec91d923cb1d
    q_rope: 5781f98a93b6b571
    k_rope: 1d3bcbbd3c558e7b
    q_scaled: 204570ab8d14226c
    scores: 035fa8104b321da5
    probs: 4fbf99cb2b28c4f4
    attn_out: 885110b78b6ac6fa
    o_proj: 24cc9ce19e5e45ec
    resid_attn: 68dd163d2e700839
    ln2: 1f877f156d74b654
    gate_proj: 442dbef3d53c9ceb
    up_proj: 39aaaad6fb5f146a
    mlp_act: 9283bb695b78b55d
    down_proj: 6c281ab45364eca3
    resid_mlp: 5bb0378f4663a629
    final_norm: 8896f930308b50fb
    logits: 0b60a6a843a984e0
    first_layer: embed=7e7b74 ln1=e67a88 q_proj=714732 k_proj=1c8d24 v_proj=818440 q_rope=74a88a k_rope=79d282 q_scaled=1e4929 scores=9c60a0 probs=309e87 attn_out=e862f9 o_proj=3b4ce9 resid_attn=f9a923 ln2=e0013e gate_proj=56e347 up_proj=f3bfa7 mlp_act=1a9f55 down_proj=d89ca4 resid_mlp=2c762b
    step_logits: a22a100ebe7879f7
    generated: 12 25 29
    argmax: f83e17a8b542c2770099a98ed3f193863adadeb9b3c18c2a80eb177e2ed17b4b
    witness: 28d26ed9cddb51f324236683f354aab40733c154cd101bd040baceec7a0c88af
    p0: b6a2c194860ebd5a
    p1: 699291b04fb862f7
    p2: 6dcde03c2dd87615
    p3: 42471d6f8701a402
    p4: ef3994e4e04091d7
    p5: 0435267476abef44
    p6: 958aab457ac90b37
    p7: 2bcb3b59d9be9d88
    p8: 1704525d53174307
    p9: bb8d8d63711d810e
    p10: 009c1e42ed20e0c7
  recent/mistral3:
    input: 284e485eca6d6f55
    ids: 2 38 26 9 16
    embed: 7997413bf95322f9
    ln1: 065ed4597bf35fc6
    q_proj: 6d20ab2824dd4f5f
    k_proj: d8d91754ac1ca35e
    v_proj: a2ea02ca90fc3aa8
    q_rope: df4536c5433b252a
    k_rope: ea5a4a03a08003df
    q_scaled: 73f6b97cc30147f5
    scores: 3af890c62ec1736f
    probs: d091d3b1f42961f3
    attn_out: f3f02c111071f760
    o_proj: dfb2813496c6bb03
    resid_attn: 067d29683de3ed03
    ln2: cb90486733b7a2be
    gate_proj: c44f70f288cb9195
    up_proj: c7882690c1d9973b
    mlp_act: cc1f215e143914c9
    down_proj: 9cdb1af30a5d9f2d
    resid_mlp: 069cf93555333265
    final_norm: 8eecd598fb857520
    logits: 67ad7632a110cff5
    first_layer: embed=c257f9 ln1=b3402a q_proj=85bae6 k_proj=f3fd26 v_proj=99937f q_rope=667566 k_rope=de7de4 q_scaled=3631ce scores=99f801 probs=d721cb attn_out=bd04b5 o_proj=3be190 resid_attn=ca6c3a ln2=7f012d gate_proj=545420 up_proj=f9e929 mlp_act=e2ebc0 down_proj=527912 resid_mlp=dc0c55
    step_logits: 7c8fb124ae1e98f8
    generated: 7 13 5
    argmax: 2b2f40386c194e92a21d68e849f26baf90a9f4e0ac5f6f077ebcfac12535fb4e
    witness: 9a9ca745938ea73347fc94dd0ce2a95fc69f67a39477bd53166882a70772e3c7
    p0: 2f3b1787fb3ad3db
    p1: 42b9e83c0c513a42
    p2: ad29985c088efed1
    p3: 47f86183d2bc272a
    p4: 8cee046484167cac
    p5: 06890f8a59e41ef1
    p6: 89f72f5a7072d480
  recent/nemotron-h:
    input: e19256120b97d7c6
    ids: 16 32 9 5 1
    embed: ab975ab63c336597
    ln1: 79969b9199547b4e
    scan_in: 96f437c9f6d3ea07
    scan_z: 2a47408fdc886269
    scan_xbc: f36c30f50019cec4
    scan_dt: b698fbe2050ba8a0
    scan_conv: ed76c0bcf7c20658
    scan_act: 832deb2333ac9fd9
    scan_x: 7e650c1f69d2f29c
    scan_b: 83d291f11af5c8af
    scan_c: 297321a7a2f0a6ee
    scan_step: 4957fa896efe0d57
    scan_decay: 589c26e93f087aa1
    scan: 398e05958ced0c9f
    scan_gated: 2c0b27c82a28cadc
    scan_norm: 8a1127fa29824c9c
    scan_out: 6af3dabfa4f7df4a
    q_proj: 3e7fe745276f020d
    k_proj: 50545883a5239e14
    v_proj: 74c2e125d65a4c92
    scores: 1dc472a8f9747b67
    probs: fcaa65a663389c8c
    attn_out: 4e167dc3e3cdf6a0
    o_proj: 7e0903eee123f1b8
    resid_attn: b64827858690a082
    ln2: 06bbae13a5d5024c
    up_proj: 59110bd5de3ac761
    mlp_act: 92be3cc98648461e
    down_proj: 9f2d00f58d2251b9
    resid_mlp: ed112d0782f683c0
    final_norm: c5a1ee6910ae4cda
    logits: fe7773d0cd7b88d6
    first_layer: embed=b15cd4 ln1=e7a1d1 scan_in=0fa61e scan_z=d63199 scan_xbc=8464b9 scan_dt=90e9e1 scan_conv=e24fb8 scan_act=6626e4 scan_x=d5e4cf scan_b=21c8fb scan_c=e0ad8b scan_step=b18263 scan_decay=d00a8d scan=d261f2 scan_gated=823e30 scan_norm=235f83 scan_out=d5134a resid_attn=89cb92
    step_logits: 81ab304e725f360f
    generated: 27 24 34
    argmax: 43930454d2ecec3fd78d38149e6ad760b0df15207b62a4fbc7260fb25823d5c5
    witness: 48cc86527ad052add3fd3ddf1f60f6067767f355ddada5f8c24befb0e786f1a8
    p0: 2d4c3c56576569df
    p1: 2934e7df90707cf9
    p2: 206468f320f2b71d
    p3: c5f23a670ec54a2a
    p4: 0efefe1b262357d4
    p5: 4a9e90b3522a5648
    p6: 07e1fd04689701a7
  recent/nemotron-h-moe:
    input: c126f0bca607bb47
    ids: 8 17 33 27 8
    embed: 870ae1ff51feba03
    ln1: 790883cb57777c5a
    scan_in: 40aaed4f0b5ce1d0
    scan_z: 2df1ee3980cc2370
    scan_xbc: 045ffa6034536054
    scan_dt: 04895964096f2038
    scan_conv: 72eb4d534ad35616
    scan_act: 4b738c988c7d05e6
    scan_x: 14574a054621a640
    scan_b: 8a69891d9a1831df
    scan_c: db3f78dfc0622f1d
    scan_step: b194b684e2c03c58
    scan_decay: 0fa6773894a57c28
    scan: d9a5d4d9cdbb20db
    scan_gated: bc8883a68ec2f525
    scan_norm: c2dd494fd102a443
    scan_out: 982c1d7c4618517d
    q_proj: 4fcb5aa80684c963
    k_proj: d4b73ace9cf6741d
    v_proj: 23df81e4db39720f
    scores: 3fcaac4982934fa3
    probs: aefe2ab1f7e8ef8c
    attn_out: d4b097622ec2f27d
    o_proj: 0001b49ada205174
    resid_attn: 9b358e7f07171943
    ln2: f5b3d4d57592e20b
    up_proj: 1c52ec63479f3187
    mlp_act: e16f6a1c97c5eeb4
    down_proj: 869bf5cb37bd3a59
    router: 16a25496682f0752
    route: dcb0b2a3259ff688
    expert_in: f8e683a99723af47
    expert_up: bfafa03f88a724a3
    expert_act: a31d3460af689d6e
    expert_down: 8f64ae5977f58015
    moe_out: 6738205dc0ccb4d4
    moe_widened: 0a66d7e5ce8a1329
    moe_sum: 9f8822f23f78b473
    resid_mlp: 1d0a4daefcb0bcf2
    final_norm: 9fcc62a9987ce208
    logits: 24d81bad5be2206c
    first_layer: embed=7645cf ln1=142efc scan_in=ee9f46 scan_z=d66bf1 scan_xbc=bf701e scan_dt=cc41fd scan_conv=8dc683 scan_act=64de13 scan_x=f075ef scan_b=ab7d1f scan_c=369d3f scan_step=25f53f scan_decay=3b4546 scan=a9dd67 scan_gated=93872c scan_norm=80f1dd scan_out=b2d425 resid_attn=48a518
    step_logits: cc86c92abda1ed93
    generated: 25 25 25
    argmax: ca7a7d7ce4afa396a6e87306950f51e4c8c1ffd29713150c8eff1b7645d2f47d
    witness: 98e65169e0e2df0ee707c80a47711905c5f9bc358c501ceac9ef76a9c8ab815b
    p0: 1b9785889c16e6d8
    p1: 3bbfbb0f67edda13
    p2: 55d3083f6b93dc74
    p3: d79a57c4bc8705e4
    p4: 72cd7fd9e59004e5
    p5: 3b5e3bd490df574a
    p6: 73bc13e70cec228b
  recent/olmo3:
    input: b8134ea8beee8172
    ids: 38 29 27 13 34 10 37 15 19
    embed: aa53a2da31265104
    q_proj: 78d31f418f72d6e0
    k_proj: c70d54f33a83f5b8
    v_proj: 8d5c1e963693282d
    q_norm: 580465fd2e75f943
    k_norm: e5abe3a68770ed4d
    q_rope: cacb088a99181f5a
    k_rope: 27b3c257913ae8c6
    scores: f1794a7c5ffb5ee2
    probs: a3a5b5060cd8ea18
    attn_out: 7eedef502c91faee
    o_proj: f62f9bdedee14b42
    post_attn_norm: 22d5efbfc1a33664
    resid_attn: 3cd68c1217fc1396
    gate_proj: 63857a940147e307
    up_proj: 0a011f0bb6041a28
    mlp_act: 95257e00e8239393
    down_proj: 9701500976cc6291
    post_mlp_norm: db59fec0621fa606
    resid_mlp: 8f9dd990c77d5880
    final_norm: c331f69f7e23125c
    logits: 37ccee8d60775142
    first_layer: embed=51f83e q_proj=70b342 k_proj=b9aad1 v_proj=10541c q_norm=e06fb8 k_norm=4e31b2 q_rope=fe5f45 k_rope=e0d03c scores=cd86d2 probs=7e0cf4 attn_out=bd9baf o_proj=71977a post_attn_norm=5c6541 resid_attn=0e8a41 gate_proj=3a8372 up_proj=cd9c96 mlp_act=8e85bd down_proj=5da647 post_mlp_norm=faf4ab resid_mlp=a3fb58
    step_logits: 47cc996e353bb5c4
    generated: 20 24 9
    argmax: dd607358a651a718f65fa3ab8ea6e61d1b8e1758ca8efc8ceb60535755269243
    witness: eed714c8580ba820ad2b524fbf4783c22a0f20425e4e23582ea8ea88ecd1fa15
    p0: f227d8ab12245103
    p1: 31ae1813acc14ae8
    p2: 92a7e5dba0e18f31
    p3: 5a4163ec4be8e5b5
    p4: 7288823e42bd8ed1
    p5: 5443fec88f624ff7
    p6: 054c2d6b2015972e
    p7: ef6676c84358e8be
    p8: 403e5937c7dbd71a
    p9: 80933475593f3d94
    p10: 5d432cf6765a039c
  recent/qwen2-5-vl:
    input: 698daaf5bfdc01ea
    ids: 24 19 18 13 9 11 31 38 16
    embed: 231d6a99d9caef90
    ln1: 4e32c719c4ba5eeb
    q_proj: 7162e124cd40d741
    k_proj: bb4c63d4764eb0a7
    v_proj: 0deb971c395eae1a
    q_rope: 26002c187c6ae843
    k_rope: da7b88ef69e83699
    scores: 8dad104dad5bf6bb
    probs: fbc49ab846a777e2
    attn_out: 12c8ceb1c330365b
    o_proj: accb9643ca96b59d
    resid_attn: 81855819d2764cc4
    ln2: 044f2a6a5fff607f
    gate_proj: d6f6b9b115cea4f7
    up_proj: 635a9749043dc30e
    mlp_act: 63c63de36cb64265
    down_proj: 627b7f5c3f80d44d
    resid_mlp: f77ef563c571bfe7
    final_norm: 86ddebae4c7c9be6
    logits: 3de17e888db413b5
    first_layer: embed=62f38b ln1=fdfc75 q_proj=f76d90 k_proj=039671 v_proj=54767a q_rope=1a597d k_rope=4ea24f scores=d735e0 probs=4f6e32 attn_out=8c5605 o_proj=93d775 resid_attn=601b10 ln2=bf48da gate_proj=0364ad up_proj=845efa mlp_act=405758 down_proj=9ae64e resid_mlp=18f500
    step_logits: bca3b8f5212e80f0
    generated: 29 29 29
    argmax: 05e7afc399e34cef8091493e231a5e0cc1f0ceffcc5d1642b7d30728e0f7690a
    witness: f8c4b7770cfbbf302ffd7672d36ad697e54b0a92fe36226cc665068cd1bce7d9
    p0: 43a15f91153eda49
    p1: a041601b92c736db
    p2: 879d3978eba4b613
    p3: 82430fae5a3f8b0a
    p4: c6ab6e79f56d55be
    p5: 6abc490ac86136fe
    p6: 1a46e83f08b339cb
    p7: 690861beabbcf13c
    p8: 4353c32823aa4ad3
    p9: 07ce171c847b29b4
    p10: 924aca3e41391370
  recent/qwen3-5:
    input: a560dac9254d75ec
    ids: 18 24 0 20 13
    embed: '4984183307603259'
    ln1: b4988072cb49a364
    delta_qkv: d27a44184b0aa715
    delta_z: a2c7598618b6e3d6
    delta_b: faf3e02df5cebab4
    delta_a: 263e66651677d8ad
    delta_conv: bd653219ca28659d
    delta_act: 96f984fc7b92867b
    delta_q: db01cbcaa0c3a022
    delta_k: 80f358c61ade738c
    delta_v: 48b89e3e6fd3daff
    delta_q_norm: 36c2a8d860f2632c
    delta_k_norm: 48cf1f60d58e11ad
    delta_beta: aab8ea75b0733e2f
    delta_step: 7833b58db94a8dce
    delta_decay: 5be55707a41abf7a
    delta: e7ad34ad1986fa01
    delta_norm: 6e3e53095333bb28
    delta_gated: 5c9089cbd10389ea
    delta_out: c539b86b23016dd7
    q_proj: d937ce8c1cd8ec92
    k_proj: 29ddabaa5d1bcc02
    v_proj: 3c14b6f11c1708f6
    q_norm: 58ca769a75ec99d8
    k_norm: 14c4077952d9b069
    q_rope: 0c0769e947f5c340
    k_rope: 0ccf1a98d392c5d6
    scores: 712312d76dc85547
    probs: c572b9c58c40fae2
    attn_out: 027ee4b1c50bdae8
    attn_gate: 5bf2d51f8c80e230
    attn_gated: 4632adeec69a5c51
    o_proj: 9ce30e6db8cd26b2
    resid_attn: 4f83d6dc299b9200
    ln2: 379bcd44cabcdad2
    gate_proj: 0364db1c82c8febb
    up_proj: aaa6427e13706654
    mlp_act: 699604e9b1ec9a52
    down_proj: 31c08a4112435533
    resid_mlp: 1969a7c7bfbecbac
    final_norm: 464b443595227fa9
    logits: de0ae6b52febde7b
    first_layer: embed=a5c8d7 ln1=71c77c delta_qkv=31574a delta_z=58cd7c delta_b=8ee0b9 delta_a=96e8b4 delta_conv=db008a delta_act=07ca99 delta_q=8c184a delta_k=636e79 delta_v=39d41f delta_q_norm=b56eb0 delta_k_norm=d5a908 delta_beta=36cc98 delta_step=c63ea2 delta_decay=f844aa delta=2ca904 delta_norm=99d77e delta_gated=18c735 delta_out=e93d9c resid_attn=528047 ln2=431c43 gate_proj=1c29b0 up_proj=245fe0 mlp_act=c12e0a down_proj=f5aaea resid_mlp=e6c08e
    step_logits: 10616e1097450f8f
    generated: 30 11 4
    argmax: 79efd45031396808341bdb6971d1f91e3764ad80ee6fd4f2d30962cfb6d81826
    witness: 4c42f8c6ead0511509b9107cbbf96d4c925526c73a62455f14eba324bf6471bb
    p0: b2e7d7df9b991e6f
    p1: 266786358917c82f
    p2: 93767d0f11766c0b
    p3: 9b144c38562eaf68
    p4: 51263011428426c0
    p5: 186fe7c16dd7a834
    p6: cea04db7c5e111fa
  recent/qwen3-5-moe:
    input: 202351f7cab65809
    ids: 16 22 4 12 27
    embed: eb30d8a0d7a05153
    ln1: ee0cd2b3a11166b9
    delta_qkv: d15ff31bb2e9de71
    delta_z: 4ec91193cf6864c5
    delta_b: 1d2acafa719d8b14
    delta_a: 16551ada2a061fc6
    delta_conv: cb9d489fe7ec6956
    delta_act: b7ca621535f57eb1
    delta_q: 82a3c4c2895670ec
    delta_k: 3351d0065f9e8a79
    delta_v: 4a1bbe1d870a992f
    delta_q_norm: 56c0941640dabf4f
    delta_k_norm: 1f15e3c0483681c7
    delta_beta: 9c64b5ea8d6adae1
    delta_step: 299394ced6a32960
    delta_decay: 1c4b8e947a138b3b
    delta: 0d84e6d668f3788f
    delta_norm: 60069d7a1708403b
    delta_gated: af45e0505ceded32
    delta_out: f3cf171f9b84e292
    q_proj: 870d5fcde4733edb
    k_proj: 2b16bd8c1fdb23d8
    v_proj: 4f871ddb77b2cfd1
    q_norm: 85d8f7c239f61fa7
    k_norm: 19da03782e3795e7
    q_rope: 822836d90d3203bc
    k_rope: 7f005d12d87f6288
    scores: c1f662542cb7fcab
    probs: 5602fd55da03fa44
    attn_out: 356a7137fc70ff64
    attn_gate: 1d318b5bbef64243
    attn_gated: 72867e39c347f08d
    o_proj: 8caa656621d9da1f
    resid_attn: fd2dba0b801caae4
    ln2: 6ac99723f1a17f40
    gate_proj: f942ab3355ae991a
    up_proj: d01236c06ce79ae3
    mlp_act: 0f15de6fbf9a282b
    down_proj: b5da09cc695c218b
    shared_logit: a9890ccf6a9e6dd0
    shared_gated: 44f0f7f703c68a20
    router: e67b7d0ade04fad6
    route: 6be81de0e1463f2b
    expert_gate: 00612eef6961dce7
    expert_up: f50b026f846f2423
    expert_act: 718694227e7d7a10
    expert_down: f5b8a2bc642b9608
    moe_out: 3508ab05cd85942f
    moe_sum: 3401be712f84c9b3
    resid_mlp: e4c34bc8f01788f1
    final_norm: 9efb455d8d7baf48
    logits: 8d6191bf90d9f461
    first_layer: embed=499182 ln1=fb9159 delta_qkv=143463 delta_z=fdde2d delta_b=01d026 delta_a=5d5118 delta_conv=cc97e4 delta_act=924c10 delta_q=595abd delta_k=10c7bf delta_v=8021c1 delta_q_norm=c82939 delta_k_norm=5dc76e delta_beta=580db9 delta_step=8662b2 delta_decay=9cd475 delta=290fda delta_norm=c951a8 delta_gated=dc9f2c delta_out=4e456a resid_attn=9e2e58 ln2=2ea59c gate_proj=02d00d up_proj=0011d8 mlp_act=a3eac0 down_proj=222e0b shared_logit=4275e9 shared_gated=6f1cf7 router=da2b94 route=8a3d0f expert_gate=a6efc0 expert_up=b5c42d expert_act=fa03bc expert_down=7bc850 moe_out=07e77a moe_sum=84d286 resid_mlp=6c18a3
    step_logits: a271e9c4a4750eb5
    generated: 18 19 5
    argmax: fd176c5b15e98f145a970a9492a129d3ceeecd4d2c31754583794a6e0c95bdc9
    witness: 013c2c3cfe26a6dd4cccb20635232e6504f8b88fc031367fd2417f2f2bef24fc
    p0: 9b44d8e9602ffb2a
    p1: 19137a08414e3936
    p2: 392e93a21bba78f8
    p3: db612aa829326c2a
    p4: c6d9d94650714b56
    p5: 06f8811b9a253cc8
    p6: f80b3393a62205cc
  recent/qwen3-5-multimodal:
    input: bcadfb695a54c43b
    ids: 13 30 10 34 11
    embed: ab793ab9e07a931a
    ln1: 2d4254fc7fd7cc39
    delta_qkv: cef7e260157d193e
    delta_z: f53e31e74a6e3a36
    delta_b: 107884ec7def6f37
    delta_a: 56fbb1e83ac6a9dd
    delta_conv: c15c0c8ca5fc3043
    delta_act: 2b5b54d412a4aff9
    delta_q: cd307fa71713a706
    delta_k: 4e075dd1736686bb
    delta_v: 8aa7e8ffa58c0466
    delta_q_norm: 27b922662c3eaa0a
    delta_k_norm: ff0fb4f7e74357d2
    delta_beta: 2cda3c9e9f0c3034
    delta_step: 919ad1faf9d5328c
    delta_decay: cf988b41a414aa31
    delta: 4492b900b81146d3
    delta_norm: 249cec76160d4f98
    delta_gated: a752a7911249d1e2
    delta_out: 9fbe5972a88aec71
    q_proj: 0b300d268f61b84c
    k_proj: 8f547d19f3bdfec6
    v_proj: b56e5687a5123b32
    q_norm: b132bf536b2a95a7
    k_norm: 3962b5177f980743
    q_rope: a3c90e165af9a9ab
    k_rope: 2afc773a4fbb8d4b
    scores: 36fc52ce857af54f
    probs: 0aefc520e27d265c
    attn_out: 2f858c99df46e068
    attn_gate: 645ee2859507263d
    attn_gated: e2c380845531a4ff
    o_proj: fb20edd68c78f95f
    resid_attn: c97a9330e13a5252
    ln2: 26f1a8e163b0fe88
    gate_proj: 27535e202d6fea6c
    up_proj: 082e54a48810360a
    mlp_act: cd3bdb3c7c549301
    down_proj: 0ef52d2ba1732bf2
    resid_mlp: a4b188e9bcece43a
    final_norm: 17e43928af403149
    logits: f5c544bb7303f17a
    first_layer: embed=8882a6 ln1=d4ee92 delta_qkv=59fc4d delta_z=898fe0 delta_b=d1b8be delta_a=ddaf33 delta_conv=0121f5 delta_act=e21f2d delta_q=21d78d delta_k=3be652 delta_v=c11a05 delta_q_norm=1e33ad delta_k_norm=dbe5bc delta_beta=b595ce delta_step=229108 delta_decay=e092db delta=514432 delta_norm=765677 delta_gated=002eb5 delta_out=2da871 resid_attn=230b1c ln2=0fc892 gate_proj=8f7376 up_proj=803f46 mlp_act=4c7cef down_proj=0f0f30 resid_mlp=bc1965
    step_logits: 9770b4daa9676018
    generated: 29 8 10
    argmax: efed90de14901e56a28a2a85956cf1a824e8413b3ce5162bec0e85915838294a
    witness: 067495a08ab9e78618b2c44dcb950c596e6057f3a92539b579301aeb664a9eda
    p0: f2ac194db47fd80e
    p1: cf9dbc604443abd0
    p2: 8cf6679b7223e8c9
    p3: bfd083230142a7ca
    p4: c5c6ff81234f0b4a
    p5: 2205b95adf5d0bed
    p6: d73022e102f2585b
  recent/qwen3-next:
    input: ca164f5ee42377ee
    ids: 21 32 38 39 14
    embed: f19c615e2612dde3
    ln1: 6e2b51134deb88b5
    delta_qkv: 33846f006eeaec7f
    delta_z: f04dd03a11d5b042
    delta_b: 455618ded021e703
    delta_a: 8f0865a31e025693
    delta_conv: 95cb3341f3dc8b22
    delta_act: 8b99447357dc6e16
    delta_q: 50d342fe7e626d5b
    delta_k: 3c451d114e9c302f
    delta_v: 1ebbc5b6557c6557
    delta_q_norm: 6b096f058604b804
    delta_k_norm: 6bec31bd0b769833
    delta_beta: 2e5a416c438a47e3
    delta_step: 55f120ffe177ade3
    delta_decay: f19f33d016ba2050
    delta: f72e48f979d415d7
    delta_norm: 23221c9b797b986d
    delta_gated: 5e9c6bc96a60c0ae
    delta_out: c7ff4b78ee95ef31
    q_proj: e9740dcc166b2ed5
    k_proj: d9d8a7296fbde4d5
    v_proj: a72278f8444d1ea7
    q_norm: 2dc1dbdfc993db6b
    k_norm: 33f8c2a95f8e479f
    q_rope: 2163812402634ea1
    k_rope: 6d98ad36abd3badf
    scores: 1b82f635f41654f5
    probs: 2ac822227180e472
    attn_out: afce88fa65bf0f72
    attn_gate: ba2caf3948843f41
    attn_gated: f2da0b6ceacac954
    o_proj: f495cd806563990f
    resid_attn: de75f6d80490fa02
    ln2: 4103fb69df6b19b4
    gate_proj: 84a4246a06b54b95
    up_proj: e3ce5d3b4e06475a
    mlp_act: d0746375c68c007b
    down_proj: 1ddd3795987cec61
    shared_logit: 9dca3e1b5db87036
    shared_gated: f97d09b94e12c1d3
    router: 0288047f29113626
    route: e81c9a01e2b17c1f
    expert_gate: f8b9549cdec62a80
    expert_up: 559eef96a58bbc5d
    expert_act: cf6c5b3f80759f73
    expert_down: 17272be6f59bd403
    moe_out: adf8a408f90350e2
    moe_sum: 84f016d4739a36bb
    resid_mlp: 8b26663aa5830e01
    final_norm: d8f850e5ecc1cb05
    logits: d198d8c5e2cdb7a0
    first_layer: embed=0ea47d ln1=944811 delta_qkv=2a3c3e delta_z=6d1675 delta_b=b10c06 delta_a=a19a1b delta_conv=6c8f82 delta_act=e96a2c delta_q=a20ff7 delta_k=e6bf3c delta_v=ac7976 delta_q_norm=ab79ba delta_k_norm=f3597a delta_beta=4aecdc delta_step=b9de2a delta_decay=a3d791 delta=b20997 delta_norm=cfc6d6 delta_gated=03f091 delta_out=393f94 resid_attn=486f6e ln2=d82f2e gate_proj=49d0e0 up_proj=8c8489 mlp_act=76bd98 down_proj=15fcff resid_mlp=3291db
    step_logits: 78755f87271ee4f6
    generated: 1 10 29
    argmax: 8763012357652c39eb10e555e237b2f29b3bdab25152cbbc9826819332acc505
    witness: a91db60e86ea5532488d0e017e0512f2687cd31a8dcc410a7d7677977a1790c4
    p0: f67df5f21ebe44d3
    p1: ac92f9fea8de5904
    p2: 977af84afd075cdd
    p3: 98274cc2dcf38992
    p4: 7bb89dce4352687e
    p5: d855da91b1d36c97
    p6: 8c3ddf1606dd4ea5
  recent/qwen3-vl:
    input: 9b58f34b60049570
    ids: 4 28 37 35 35 10 24 15 11
    embed: 4fbeaf45246ed466
    ln1: 05f713fbbcff7ccc
    q_proj: da6262401ff7b485
    k_proj: b1ec8ea9a9b9878f
    v_proj: 488b4bd164f6f32b
    q_norm: 135f5f37c248e59f
    k_norm: 23b1012331077d66
    q_rope: 3e2cdeffe596d8df
    k_rope: c5ed446ee736e036
    scores: da80aab89faf0314
    probs: 56db4f0400d52777
    attn_out: 0f04afb8ed2f2a12
    o_proj: eae6a701d7e24f82
    resid_attn: 7d973a99fea442e6
    ln2: 9324e3c76be9ce7b
    gate_proj: c20880d18a5d9c26
    up_proj: 4d603cb33514d338
    mlp_act: 720bd9a25fc9bdbe
    down_proj: e8cf0d5fc1520882
    resid_mlp: fd928f479577b3e7
    final_norm: 6294f142eafb6d38
    logits: 78d4a533f6ecc7a7
    first_layer: embed=034dd3 ln1=9da77b q_proj=7cea72 k_proj=ecd3b2 v_proj=6ddbef q_norm=767cdd k_norm=768c12 q_rope=5de306 k_rope=502c67 scores=400664 probs=2ee279 attn_out=cdcf4a o_proj=1ea7ae resid_attn=515202 ln2=19f84e gate_proj=8c02cd up_proj=78145f mlp_act=8f1d57 down_proj=2b114a resid_mlp=8508e5
    step_logits: 1ba2e2768120f946
    generated: 1 35 28
    argmax: 7f4bdef8f05714fae942c326c0272c20661c12714da9464d90a9e7b95850b889
    witness: 44e6447cadfc274e8cdfe65aea9dc86d88c6e8cb1551868dfb6ff149c4a49ee3
    p0: 04ad68088f2f3167
    p1: 5735640ca6b2c214
    p2: df1f278a879ed796
    p3: 03a771619ebff51b
    p4: 120a1a66b7754aea
    p5: fc01e222afaf411e
    p6: 243a8d7ed43386b2
    p7: f9851fefe1bc2805
    p8: 6e9aa6393971bd83
    p9: 6ca461c396712923
    p10: 800e2b4c785a3e01
  recent/small-steps:
    input: 6e64ff71d0fb3550
    ids: 19 12 12 19 16
    embed: d14ded5804249203
    ln1: ed545e17d706e35f
    scan_in: 413ab1ade4c39295
    scan_z: 7beb2c5718108413
    scan_xbc: e36bad4af4f51687
    scan_dt: 7a7227cad672516a
    scan_conv: a0aff20698da888d
    scan_act: 08ed6be79fc37da7
    scan_x: 5d3ab4cbc3ee2513
    scan_b: b76f2277ec055c24
    scan_c: 97e428c66e5baa65
    scan_step: e1a185125604eb5f
    scan_decay: f416148271e21468
    scan: fdfa0e8f82b75434
    scan_gated: f8ea9adb23fd2520
    scan_norm: 87bc40569fd839c7
    scan_out: c88c8c87e28957eb
    q_proj: 1f6513c04ef9336d
    k_proj: da31459d3f470d1d
    v_proj: 02eb7529aeaccf18
    scores: d5031ae38230e055
    probs: 973b08afd765496e
    attn_out: 3b647f1c19daea9d
    o_proj: 962bb99b96f6506a
    resid_attn: 5723f1f582ded38f
    final_norm: 7ad4527c72272057
    logits: 0c506dca92dd43a0
    first_layer: embed=31ab5b ln1=cafc46 scan_in=ec5968 scan_z=5eab62 scan_xbc=9684cf scan_dt=ebb7cf scan_conv=a95327 scan_act=fbd186 scan_x=a07d6d scan_b=e6eea0 scan_c=7e027d scan_step=38dc45 scan_decay=e42a35 scan=c30ca2 scan_gated=0bee30 scan_norm=54f8c5 scan_out=69ecd3 resid_attn=781339
    step_logits: 6c97f3665b21f60c
    generated: 35 39 31
    argmax: e38883b50974032b8a1c935e8572c4eff716bc3941cf5de6407b3b5d6cb88410
    witness: b0fab1cad472c1a8bb987d301ba696e8e380462d685084d40b2f126a55c7d697
    p0: 305e30a04a4154e5
    p1: 4fe47531dc15e01a
    p2: 2ae73cd2e0e17a61
    p3: f6fa8420616858dd
    p4: 65967542248551ae
    p5: a8d5379857dc1372
    p6: b3f8f26b80d1b890
  smollm2-135m/accents:
    input: 0ad26a8339bff88c
    ids: 63 45586 1264 425 37366 9148
    embed: 209ea4781c120de2
    ln1: 14bdb0d1797c4cd5
    q_proj: b5db9ac7c6324c5b
    k_proj: 62fcfd431ef3e64d
    v_proj: 1e57634a1dfbb2a7
    q_rope: 7aacc7853e88d8e4
    k_rope: a7a1d27004f386ec
    scores: 712214214dcd4b5f
    probs: 353948ba02dc39dc
    attn_out: 387d007c3603b762
    o_proj: aa7c5ab923bdde56
    resid_attn: 2c20bdf80d6a798c
    ln2: 5e7ddeceeb43c7fe
    gate_proj: 345bf5b3692b3b0f
    up_proj: 0f9759dac3cb1512
    mlp_act: a26e45ec0e3ce8de
    down_proj: 9fbb498cc44fecfb
    resid_mlp: b2ea49c11eae1719
    final_norm: bce531397af17473
    logits: 298183e2f5e455e3
    first_layer: embed=3c7d19 ln1=bacd39 q_proj=f6505e k_proj=60c547 v_proj=b3ecc4 q_rope=402f1d k_rope=b4f4c5 scores=a59906 probs=8cab70 attn_out=3fac9b o_proj=86ee4d resid_attn=6b8665 ln2=06af9f gate_proj=b2574c up_proj=501f37 mlp_act=d38ca7 down_proj=db5175 resid_mlp=d2a31f
    step_logits: c5887c53331ecb5a
    generated: 198 198 49 30 15442
    argmax: 3237b108e9989111a785cb8510e228b8a20b5b21ad00766f0f34bb53c5349e01
    witness: de1187a9ac7badee28bd3c8a55b3ba3fccc6fe234c7410dae712e77a22556ceb
    p0: 23959bbcaa488297
    p1: df009939fe5fc30c
    p2: 683b41c8a3df6584
    p3: 8bee65fc001156ef
    p4: bd0b8cde7beddefe
    p5: b563eb5c2bafdcc7
    p6: 0ad65b11910d0549
    p7: fd06d119a185bc8b
    p8: 618b5d8d31accd8f
    p9: 3275df215b701b10
  smollm2-135m/after-end-of-text:
    input: 8963d51d410cdf7f
    ids: 504 1112 30 0
    embed: 1cdb99d17e1ec06a
    ln1: efea0beff52d0ebd
    q_proj: 9b4c2d2c2c477bfe
    k_proj: 8266bd446bd916a7
    v_proj: c6bfbf7e50a8e006
    q_rope: fb614d5796a33b74
    k_rope: 6f5ab87679747f4d
    scores: 2f80dc92e9768b48
    probs: 254c86b442905bda
    attn_out: af4087b9c084eeab
    o_proj: b55ebfb6dee57496
    resid_attn: 0ad7db0501e468c0
    ln2: 5c23d215a1639f15
    gate_proj: 41eecbe6d806f50b
    up_proj: 21ad022c6f702f9e
    mlp_act: 8b29edb73a275140
    down_proj: c119f07f42bda893
    resid_mlp: d123404912253ea0
    final_norm: b545bd7f0569bb08
    logits: 2d301ff46a4b30fb
    first_layer: embed=b9e162 ln1=75c968 q_proj=7d2ff8 k_proj=189856 v_proj=5bae6c q_rope=fb27f3 k_rope=c1dbf9 scores=4aac0f probs=754a2b attn_out=b5a3c0 o_proj=9ee5c7 resid_attn=7b0b7e ln2=1fc519 gate_proj=b00773 up_proj=9c51a8 mlp_act=8d461a down_proj=107f24 resid_mlp=70a5cc
    step_logits: ac1ff5171620f522
    generated: 504 216 33 32 3529
    argmax: 3b9e2e80e4e13c2c9e363e5e8be07240c8847acc4d130b2018d4ecc158123c30
    witness: 1d275e9f06eac56ea58d9398818abdb32044fd463134556e3375911f8fc35900
    p0: 1d7e84f3b8d655ca
    p1: b9ba3625f31c81c7
    p2: cb5d053d4afbe700
    p3: 9017d5714dae5e14
    p4: b020a81c500d2899
    p5: d21ac43e4231a971
    p6: fd711b5b10c95f19
    p7: 9b22051df2945719
  smollm2-135m/chinese:
    input: 94eb570567b205eb
    ids: 18645 250 48392 138 12831
    embed: 9e33ccc585c0ee45
    ln1: 2cf63d0f2449f17d
    q_proj: a6e735febe4c35db
    k_proj: 96e36f8a470f3f5a
    v_proj: 2d1d78b4270b4f81
    q_rope: 9d71e7fa84df7e1b
    k_rope: 0ad9be0ab03f6bd2
    scores: d3ef20fb5afe1d6d
    probs: 94b6d70012576272
    attn_out: 6cc90fa3f740d11c
    o_proj: 77ff541e8dc4b733
    resid_attn: 3f4133aa7b28836e
    ln2: 303a7904bb526460
    gate_proj: 1ba15c301ed507b7
    up_proj: 4dbf05d4855955e2
    mlp_act: 76f35676ccc23723
    down_proj: c31c8f1361ec60e4
    resid_mlp: 0ad14568014a3066
    final_norm: e25882dbae4baaee
    logits: 64c88a3740fac606
    first_layer: embed=b94b27 ln1=36c6f4 q_proj=b351be k_proj=c7855c v_proj=5d5c09 q_rope=cc154b k_rope=076ebd scores=62be9d probs=6b350e attn_out=33e1f6 o_proj=01734e resid_attn=e52063 ln2=5c7435 gate_proj=9ec16f up_proj=ab4af6 mlp_act=3b9525 down_proj=db7e22 resid_mlp=6c56fd
    step_logits: dde6a06cfd7d6428
    generated: 19805 235 15076 122 26986
    argmax: fcca2ee72076748f376f71d90b613b2713b756a5d793e692eface3451c5d3abd
    witness: ac4e45feeb583ae0d3d843249b61b375cc12bd227a51c3c55c4223b6ade74036
    p0: 22cc53c210b5b8cd
    p1: e68972782e037d28
    p2: a2e7ca8c549b9beb
    p3: c58ca44516becd0c
    p4: e03fdc8029a99bd6
    p5: f64003bf19efc2d9
    p6: be8efff033d22eea
    p7: 1c8ace019a73526c
    p8: a7779d07af37377b
  smollm2-135m/code:
    input: 5eff85be8092ba1c
    ids: 1604 803 24 81 28 278 727 198
    embed: d0ea9cbad7efe242
    ln1: 28d400fca87d366a
    q_proj: 097e561e0a4825ff
    k_proj: 7b7ea92220638a8e
    v_proj: 869a0be68690ac56
    q_rope: bbd28d4a3b830c20
    k_rope: 660ef73a10776059
    scores: 95d4694c9c8e0af6
    probs: 06efae552730d06e
    attn_out: 2fe1b54744562931
    o_proj: 9a8523bcab71a099
    resid_attn: 756a271bc9eb7c62
    ln2: d9254f92dd16c874
    gate_proj: 2b6a56c921843a4d
    up_proj: 0ed44b34ec037fb6
    mlp_act: cd564e2b2bc32afe
    down_proj: 72ef834d59d6e041
    resid_mlp: 8b35302fea03fc61
    final_norm: 1521562d36671e28
    logits: 9e2f851980f66290
    first_layer: embed=2f9b65 ln1=41e482 q_proj=8e1c98 k_proj=6e51ee v_proj=a868b0 q_rope=52f400 k_rope=ff2d02 scores=33fbab probs=3ca180 attn_out=0e836b o_proj=48a067 resid_attn=055979 ln2=22bf90 gate_proj=4240b5 up_proj=5c30a2 mlp_act=a5ee91 down_proj=ab0e11 resid_mlp=223c0a
    step_logits: ea50efce311f2a73
    generated: 197 5406 253 1232 278
    argmax: a7afb77cae6acb94acbac03f511a86ed50628601f30dee89c0e87bb395a5fb6d
    witness: 2785949d71f213cdd82289bf973899b6155125b84590f712281556d0038e74c7
    p0: 3fbb6ba547a92a4a
    p1: d7158132c55a62eb
    p2: 7c8d70df545032e9
    p3: 6ecd3675483b6485
    p4: 362262388339554b
    p5: 423f99a28dc7c725
    p6: eb895281c0f1df30
    p7: 1b712c43e02c8728
    p8: 1b413bb3d20c89ed
    p9: 71bb2c2dc89c9a4d
    p10: 90be2e9e1dd28f27
    p11: 0c3e706d428d4836
  smollm2-135m/cyrillic:
    input: fbb6930b42dd90c7
    ids: 155 249 46879 16464 32547
    embed: dc2f48cbc1affbc4
    ln1: 825b8683e30580ae
    q_proj: 0cbd97d8dcfee1e4
    k_proj: 4b35c74473f1f1b1
    v_proj: 49cb811271241755
    q_rope: ae2f3ee9f9e39a89
    k_rope: d88d44fefac2f124
    scores: 2a8c82072b23c8c9
    probs: c1ec4867321a3016
    attn_out: 69f50b0889099868
    o_proj: c938de8aa078808a
    resid_attn: 79acccb21c2d78a8
    ln2: a8fc5a5446a88194
    gate_proj: 86b609202ca4b9da
    up_proj: d197a109474ec3e2
    mlp_act: 3e62e58f09304faf
    down_proj: 9b4ee75d87413365
    resid_mlp: 1438283604420c5f
    final_norm: 79ab2c2cc89d1c2f
    logits: 5fa8ad03a9bcfbef
    first_layer: embed=d932ad ln1=04df3e q_proj=123da4 k_proj=c462f2 v_proj=51db23 q_rope=f3a716 k_rope=3b904a scores=caab1b probs=048d80 attn_out=f68b1f o_proj=cc237c resid_attn=dd3fc8 ln2=a31d90 gate_proj=181448 up_proj=3ca5f9 mlp_act=8b77f8 down_proj=bc9e77 resid_mlp=ae08dd
    step_logits: 739cb5d560377dcd
    generated: 24674 16464 14714 32547 23947
    argmax: 1b155c465b6729945932523ca6837eabaa61197e58ddd0880727d71015b414c0
    witness: 9bd6cafce78c46e0952cb7cefcc5e2f9743baee802e0c22c7910d21b34b6a87e
    p0: 87edc3ad3b807756
    p1: debc67725360fb4a
    p2: 7a89436948d35043
    p3: 4aedf3cb9c8d02c0
    p4: 7870dea2987eabe8
    p5: 9ba4b1a822c9175b
    p6: 204215da27c6a942
    p7: 05ec883859aa663b
    p8: f348bd5c956f9fcb
  smollm2-135m/digits:
    input: 2548e9289ee94a6e
    ids: 33 34 1672 216 35 36 446
    embed: 2f60d4667db8a1a7
    ln1: 200d1d61496ed415
    q_proj: 005b4e7873b1ff47
    k_proj: 4137e904afebed29
    v_proj: 02690f55ca465983
    q_rope: 1fead81d0605376a
    k_rope: 20673ecc0345fbe2
    scores: 6b2a31fa4434bbda
    probs: a64fd1759a19025a
    attn_out: 8f6c2b54bb49b581
    o_proj: f2ead47cde4d58cf
    resid_attn: aef893b6ceb21c7b
    ln2: 0fc4c11ad39a51c7
    gate_proj: b431a29cb887dd9f
    up_proj: 8a603e6786238869
    mlp_act: c07a9c7fb9fa18f9
    down_proj: 926a82024462406b
    resid_mlp: e651b6723b4f5bf1
    final_norm: 1535a05c622bee3c
    logits: 18540c0ffad634a1
    first_layer: embed=a5e428 ln1=364d81 q_proj=0bc00a k_proj=277ec3 v_proj=08a337 q_rope=5c85df k_rope=1843a6 scores=599a80 probs=49bc33 attn_out=45ae29 o_proj=9283f1 resid_attn=1902ba ln2=145f9a gate_proj=c071f7 up_proj=df87c1 mlp_act=3acbde down_proj=4191bc resid_mlp=d414b7
    step_logits: b65c9fe57198b070
    generated: 216 33 34 32 32
    argmax: 803b5cf069e29f96a53952260636821bae9db34b1f118b3cf933617fc32e453f
    witness: 444ff31539df9c16fcdadcd88a7f9c2d8285356a6460775bf08763a6d0ecd3ad
    p0: da019b59331b2ffb
    p1: fbce87d30cb93f7f
    p2: 379d69e2c5c3a32e
    p3: ecafa6b44eebe779
    p4: 9a1293be85713db4
    p5: bd38169b9dc52ded
    p6: ff9fa6d11a97438d
    p7: 797461781ec9c6ca
    p8: f63c954009cf48e3
    p9: bf69e265fe47e548
    p10: 27291072d825b6f8
  smollm2-135m/emoji:
    input: 45e5edb31f3ea724
    ids: 57 4636 247 114 31752
    embed: 1600791981b7352c
    ln1: 13f26979dda4b88f
    q_proj: 2563cb3e666b1d32
    k_proj: a2a410022442b17a
    v_proj: a6a814ba3e585feb
    q_rope: 3b11facd6cb9c6d2
    k_rope: 3b93a6e85912b9a9
    scores: 55ffaa979527bf74
    probs: 13d51522e1322018
    attn_out: 0a0ec785106e6202
    o_proj: ef1a07b80818b705
    resid_attn: 7172939db393284e
    ln2: 12a7fe29aad5b10d
    gate_proj: 720b22cbc56d9e96
    up_proj: 1950ec592d1262bd
    mlp_act: 5ce9c56e64806889
    down_proj: 4d4984a9653613de
    resid_mlp: 5089c39439897534
    final_norm: e32e116852e30243
    logits: 9285dce5a2dda03e
    first_layer: embed=56216b ln1=dec248 q_proj=e94535 k_proj=ec8864 v_proj=449508 q_rope=a8eb50 k_rope=524946 scores=ce0406 probs=b4c56d attn_out=558811 o_proj=dbf66b resid_attn=1f0437 ln2=d78da4 gate_proj=e13c72 up_proj=9d944d mlp_act=60e2a1 down_proj=02ff66 resid_mlp=23d0f1
    step_logits: 29d2db93999fca24
    generated: 198 198 57 5248 253
    argmax: 3c27acda7b3039c8ced743895ae73d6071d6a96d0cb647c21bf1224bd5c13b20
    witness: 02e9efa3d026b7a50b7481a797aaadeb1b49fb3525e3601f0e5b41a9059c6fc8
    p0: 64a099ac2c44dd6a
    p1: a23ed4ed1d64aeaa
    p2: 69c1741d617c1b48
    p3: c5e2b5e241eb656b
    p4: dd8346fe6052b46a
    p5: 892baa6c2ae1c203
    p6: 0b3572d5c41177cd
    p7: 179499899b8a6761
    p8: 6d111514ee585818
  smollm2-135m/long/generate-128:
    input: 1a2ad125dc4537e7
    ids: 42703 452 31939 42441 1956 399
    embed: 59ce0893e7121505
    ln1: 1a9a641d8e1a6a10
    q_proj: 712bac13b5588331
    k_proj: fea94c69c6f3a652
    v_proj: e57ab38131c11dcb
    q_rope: 479f99b51977c533
    k_rope: 680f434af05e816c
    scores: a5638f1aa56706d1
    probs: d6e5d97914b30609
    attn_out: 08432c2174678723
    o_proj: a93883bcb3aa80d1
    resid_attn: ce539a66e9b08443
    ln2: ab894465e76845f6
    gate_proj: 41e113fd48cb3153
    up_proj: 901354d72e40b916
    mlp_act: 0f407af16e1be0e1
    down_proj: 9b686fd8e3aea967
    resid_mlp: 8b59acb61a9ce614
    final_norm: 0348e521891e6f2d
    logits: c1befdc03e8ad071
    first_layer: embed=aa17cb ln1=c16103 q_proj=5e5cda k_proj=f29dbe v_proj=06af66 q_rope=7303c8 k_rope=a8b5a9 scores=518a59 probs=f50a30 attn_out=3f4227 o_proj=91eca3 resid_attn=ba474b ln2=069bfe gate_proj=64d51e up_proj=c05956 mlp_act=22d2bb down_proj=f98ffb resid_mlp=6ed938
    step_logits: c472322b47efc550
    generated: 304 36738 304 315 281 3690 216 33 41 30 41829 8971 5941 100 30 198 198 75 33 32 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 33 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 34 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 35 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 36 77 378 808 8638 282 260 1863 436 2587 281 216 33 41 32 32 30 198 198 75 33 37 77 378 808
    argmax: 9828c28c335e2d3e75364d11180cc61abc44233c8cde381a739e6e27053963bc
    witness: 3e70e35ed4c49c105db17444e5276a08f2fd2e73b383907c88c4630559907775
    p0: e5b19b96acf102a9
    p1: 24e46499c4ee2a41
    p2: 6d92009cfe99b6c6
    p3: 3307f583cb0b3e38
    p4: 20cbf65c762edd41
    p5: f864363b04d9ee43
    p6: dcab2022f7c7c29f
    p7: ba99d5cff3273eed
    p8: 6724d397fd712141
    p9: 6f2a6d65b13ae7b5
    p10: 73063d2f280e2a36
    p11: 461398f149b1f623
    p12: a09864d3b4726d9b
    p13: 07ff0b6028ca0465
    p14: 7eb7b533ab7234ab
    p15: 74bf30a60219914a
    p16: 34bea33f51319144
    p17: fe53f5d611a57e19
    p18: 8980964f9061f837
    p19: c4a8d11809f5aeb6
    p20: 4f611c447edf0cfe
    p21: a4f167e54dceb922
    p22: e40c30e77fb37299
    p23: 5b994d08b2cf653f
    p24: f69db134bd540ca5
    p25: d375d8e433bfc6b7
    p26: 9ee417cfa611e5be
    p27: 7f9a614a09c1715e
    p28: 86e61d623cd57580
    p29: 9e86f40e608d1e83
    p30: 220a4eecdbe17210
    p31: 846805e539857965
    p32: 24d70b6184fb82cd
    p33: 5036a02e1418e697
    p34: ca11d6d9f8f4dd7f
    p35: f7897a319c641570
    p36: ea57457a1b56ec86
    p37: 5f18a467e175fab0
    p38: acc0a18b1a56aa5e
    p39: 9aa1206e755dfcd0
    p40: 150b8300259da023
    p41: df1494ce111ff604
    p42: c04aa8e84a8fd0ab
    p43: f7050bc378609beb
    p44: eaf366afbf544883
    p45: d8c3d1cd1bce65ff
    p46: b2db9aa8bada671e
    p47: 4cda989ea6038637
    p48: 59918d67ced5dc2a
    p49: 219f33c3147d5181
    p50: 017484792e10acdf
    p51: 14779d85562d3dc9
    p52: 43ec3202810f5138
    p53: b99d1e92f166ad06
    p54: 8ba01a96baf4f908
    p55: 8d257a0ad00d84b4
    p56: 95a7aa15e48a6462
    p57: 8e2422e9f69c7efe
    p58: 639fb1cf0a14dc9e
    p59: e0fb9e41e4602c44
    p60: c86efe5039548e65
    p61: 88becf62557ddc6b
    p62: 88e128325f2d80f6
    p63: 15f5d38a8473c15d
    p64: 2931f6d9c9389857
    p65: a6521ffe2882a652
    p66: 51268a9162fbfd62
    p67: 8e79ac6018fcd19d
    p68: a167c7909d5ab572
    p69: 0a00188d5b2027ba
    p70: 33d72a79bd13df77
    p71: 9e0cfdbc47edf0b8
    p72: 0531134ea6f4ea7a
    p73: 3ee9d2af1665d8ba
    p74: 2d56550d3bf73b96
    p75: 8d5d4f784151046f
    p76: 8a7507a0c42ad098
    p77: 6e0661a534209d9f
    p78: 4a0e932f2407f894
    p79: e1ec159703e105c6
    p80: 26a7b1e3cae6c82f
    p81: 34eeab3314eee4e7
    p82: ad50d268e90cce11
    p83: 2e5f4760e11675f2
    p84: b441e1ed81009813
    p85: 07083ad83a5381a5
    p86: 292f25089976c26a
    p87: 13f9148272c8cac6
    p88: 8483b7793e418bf8
    p89: fb081016a2d1e08a
    p90: 40a8a7dc1ab79889
    p91: 0054824281e612ab
    p92: 5adffe2589d4a0fc
    p93: 3f57b8e49aaa50c3
    p94: c12e0ef3b9fbdd5a
    p95: ff18b5814521f6af
    p96: dd3ee044ed56c7e6
    p97: d08dc3c39d7ebbfc
    p98: f4a91913e1af924d
    p99: c683e56f5d027d4b
    p100: 63a6cb34cc1ebd80
    p101: 5016c98dd0fa5a63
    p102: 62ddd1ac9360bb88
    p103: 19d4d49c4bbff309
    p104: e0893759d9af4e54
    p105: f54b11c3d802f007
    p106: 432e49a829a35cd8
    p107: 030df94e644a38b1
    p108: 45a49b9e7e2cb565
    p109: 23ca3488c0af781d
    p110: e83ae049e5e48016
    p111: 970ec086bbf5fda7
    p112: 6c4825ac31d5816a
    p113: 4f2205b749faa9ab
    p114: 881d0dabeecfec2e
    p115: 6105806d4c863dd9
    p116: 72b12984b8682a27
    p117: 41ab59a1cf0ab5a7
    p118: 3bb31bd30d38cc9d
    p119: 4ac033d3711ff3d0
    p120: 8dada03a7f870369
    p121: 18daaf156a4b67a3
    p122: 6f83bbf918dfea9f
    p123: 616f930601e0a66b
    p124: 1fffabe4bc4f3881
    p125: 80023b4cf2fbd12e
    p126: 3f2639267fad835a
    p127: 63dd637fbc0c77a4
    p128: e27d219b4245ac90
    p129: b3314650d20504b5
    p130: 13cdb687e170ae40
    p131: 9803c380311da040
    p132: 385418f94170c251
  smollm2-135m/long/generate-512:
    input: cf8294070d12b91e
    ids: 49 7377 338 665 359 32581 800 694 1014 42
    embed: 79369d51ee986b77
    ln1: 37adb904a6152a67
    q_proj: f53de31b05168ca4
    k_proj: 65e0378f8be4e934
    v_proj: 43aa0414e2ebd70b
    q_rope: f4819bcd56aca834
    k_rope: 932445cde2f8ad37
    scores: fde2319bdf7196c2
    probs: 93003c0719a3519a
    attn_out: eb853e3a0bc1fbaa
    o_proj: 4f598ba5ef76b221
    resid_attn: 5376c4561e51f37f
    ln2: cd30cee41376c3e8
    gate_proj: 7aae91a142782b68
    up_proj: 771518d9de96261c
    mlp_act: d033c57e1c9f46b9
    down_proj: a8caa65d62a3bb57
    resid_mlp: 8aacc0995befa317
    final_norm: afc24544216272a3
    logits: e2cfd176d99769b3
    first_layer: embed=8bb627 ln1=7f6cc4 q_proj=0f75f5 k_proj=314877 v_proj=f769f7 q_rope=028501 k_rope=7b58b3 scores=38d26f probs=fd4fbb attn_out=028015 o_proj=bc2f21 resid_attn=0881d6 ln2=9d4b8e gate_proj=c4cc0e up_proj=819e8e mlp_act=66e664 down_proj=5b6f7b resid_mlp=87a1b5
    step_logits: ab3169cffb42113a
    generated: 198 198 504 390 93 216 33 30 33 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273 325 253 9552 1230 30 3875 665 359 32581 800 694 1014 30 198 198 2954 1714 30 2959 273
    argmax: a72401a93041c7c98512eddbf742c9b2852be29ceecfa26237ec927cf867908b
    witness: 2e8375a20d070418dc3d2b5071e34d724fbbef8ccb685394b85e37035f55c4c4
    p0: b58a3f2138f1ff56
    p1: 42dd55a8c5c4a472
    p2: fb4ccff1ec3b001b
    p3: 26e213f5ebda15cd
    p4: 4847374c512f207f
    p5: f417511c5da4fde0
    p6: e976ee757ed590f4
    p7: abbc65a73b8a72ed
    p8: 17dbca89ee70f712
    p9: 7ef5e3bd09370d42
    p10: a32b4412fa89922f
    p11: ff18be7904623512
    p12: 55435272e5efc273
    p13: 734725fccb84840a
    p14: 082aeefc858b55ba
    p15: 034aa172da837da9
    p16: db04c312b2a40991
    p17: a37fe7d6623f4e72
    p18: 4aa63842c84b2c1c
    p19: b1cc0298b68d7c86
    p20: 8754f6e8a725215d
    p21: d6ae819e8d952a5f
    p22: 9e3483f7e6eb4782
    p23: 74291541dab287ca
    p24: 65269d52ed9ce738
    p25: 04339be0226afc41
    p26: d873e3d05dcf99c4
    p27: c3540e1cce9bd359
    p28: f07da534640e27ff
    p29: de612dfea17574cf
    p30: eec6e2572aee66e3
    p31: c7b4ac98f0344a18
    p32: 6ff9b7553381d393
    p33: 09e1b65ad32cd8f4
    p34: 7728385af3e85273
    p35: 7214d6f4bc651f38
    p36: eada6123f9b4142d
    p37: c53120934d40cd5c
    p38: 6b502d58a470c67b
    p39: 5b47463fc688c118
    p40: c6f04d5f7ae3360b
    p41: 690fd6bea615b439
    p42: b3f24a5586dfcc54
    p43: fb4c9cd85c1bee71
    p44: a87e7fdb7e266f1e
    p45: bf4d39251ffa0d2c
    p46: 359372d46be5d1af
    p47: 9904c69d1c643398
    p48: 6e579895774b0d0c
    p49: 67615c77dad48769
    p50: fbd71eeabbf86b48
    p51: 98cee6eb6f5c7069
    p52: de244548369de64b
    p53: 4572c8dc46776b3a
    p54: 17bb6d606a546c4f
    p55: 583d32c225a69b96
    p56: 1753c8d651c8ea71
    p57: 7766ee07908710a3
    p58: b7e2c15857f333cd
    p59: 8ccb231932e86a06
    p60: 2e821284d12945fe
    p61: 13c087e84f21e0a3
    p62: f91a83acf0a49ff2
    p63: 39cb072422baa529
    p64: 107132851168edd9
    p65: 1539a6a9e4117d19
    p66: db813acaaefb2fc2
    p67: 192480727bb200ae
    p68: 04c94ecc48329de1
    p69: e1e3eef061d06ade
    p70: 0bb83ca5458e18bd
    p71: 7c07e94c152d6f7c
    p72: 0e101048946dc78d
    p73: 5fea859b5e9153d6
    p74: 3d677cead2ea4379
    p75: f3aa55e14c80eaaa
    p76: 5b9fc5dee81bbd0d
    p77: ea002016283d5f49
    p78: f43facca0043b67f
    p79: 917a53ae7d588330
    p80: 3eb7dbe04c888920
    p81: 4e73180836459efe
    p82: bb7ddf99019ca4ef
    p83: 6caea35d950cb6af
    p84: d4e1f7855fbf53e0
    p85: a7364cb1c1c4940b
    p86: e30a59df81a080e1
    p87: c714773920b1a878
    p88: cbe755e2d70e00a2
    p89: bbd1795c148bfa28
    p90: abc17687a60ee130
    p91: 66acd1cac5d2a246
    p92: 2d17a4c48753e643
    p93: b7752592a71d8750
    p94: 88a94e3614e199e1
    p95: 91d7ad660f1a4fab
    p96: b080d4dda4c92633
    p97: 89b9365c0908e251
    p98: c6ab903263d0f228
    p99: 02f83df17c07cede
    p100: 13973af4476618d7
    p101: 792f83af7d373367
    p102: c85fdcd0eb0a7426
    p103: 6e13c2e0e893ee36
    p104: 28bd3269992aab93
    p105: e5e531a7b9a81baf
    p106: 84638b45697a0170
    p107: fb9c39b1442c14cc
    p108: 0850094b8ee5f1b5
    p109: 3192ab004b29beed
    p110: 9305568bf3ffd2b8
    p111: 4bb59615dfccafca
    p112: ea5e842710bc75bb
    p113: e08d6449a99196ef
    p114: 186cfd3acf5f473c
    p115: 912e89720ebc3e9a
    p116: a3f0a4156c844330
    p117: 780a38fceaf73773
    p118: 2046ca3e8d8501ec
    p119: dff7490061868836
    p120: c927bf24588c0b68
    p121: dced21f799b66874
    p122: bddcd42e01ffd9a8
    p123: 0016339b2e17ebd1
    p124: a237127f3a28ddb0
    p125: c255e429e9097da7
    p126: efda79031c6dfffe
    p127: 23b19917ee60ea54
    p128: 9ee173c927aa3042
    p129: d494395485bea858
    p130: b497c6fe15a375a4
    p131: 2b0bc45cc45f9812
    p132: 4ab49d0b3b9929e1
    p133: 14a4ccd40edfb999
    p134: 16cc4c8da62e6cc8
    p135: 5507d120b89baab9
    p136: 5107ecf8bc90c497
    p137: 9ee41fce1cbad27b
    p138: 6a1583f02c84707e
    p139: 8b8732b293d82d02
    p140: 6db26bf1d9187ca2
    p141: 613a2d16797e74bd
    p142: 7bd8c070a52159ef
    p143: cc1ee9a6cc495e03
    p144: 67b1d7721bf4976b
    p145: 8334e90061e9df2f
    p146: 08cd961216f92d83
    p147: f3465ee871f812f6
    p148: b57bc25e95c959e2
    p149: 2dad0f9a21da2ec2
    p150: 11327623dcf41206
    p151: f06fc5f58f013d44
    p152: 088f2833d8ba4fa8
    p153: 35cfda02d09d5397
    p154: 6f903822629d6c10
    p155: a7be14a323e02305
    p156: 0798d06ad8f16c47
    p157: 3f5a60ef801a63c5
    p158: 6665e8d8535ca78f
    p159: 837a5fe512ac3abc
    p160: 3d79277260228970
    p161: fccdef3842d75e74
    p162: 5c0a8126905ab7e9
    p163: 280331bdb2942906
    p164: 87ca027a15715ff9
    p165: c2f4c053969929ea
    p166: e1e02803de640c78
    p167: fe1775f53b4fb669
    p168: ebe363eea71aae34
    p169: 8d5ffb82b867abc6
    p170: 262cbdea2500cf6a
    p171: 483b9f70bb137f22
    p172: 719729753657e81d
    p173: cf4659a32ac1a697
    p174: 14b28de8f0b18e5b
    p175: baa4f3dd6869cddb
    p176: 9c954c01b1e1b861
    p177: a0b6c1431a11bddf
    p178: 991c66f43177f44b
    p179: 97e0e65158b79121
    p180: 246bcf7254af6f22
    p181: edb1312d4c002305
    p182: b76ac309179898c8
    p183: ea4e7aaeee303e36
    p184: b0e1c1b226597291
    p185: 8b4c5244866d6a6c
    p186: df8c23c75a4b9df2
    p187: '5965288645550932'
    p188: d60376eb367a0aa0
    p189: 6684804b27fac5c9
    p190: 9bdeb6bcec62c62e
    p191: 79b0b4e74c7c384d
    p192: dbbfe7b31ddcc7e7
    p193: c5ad36c4ad9fd5be
    p194: b3192b69660428a6
    p195: ea857d4b5aeaa688
    p196: 4a4b3e26638a7a8d
    p197: 98df1d7655f3efa7
    p198: 008ae3d42598416f
    p199: ea664c0190dcd033
    p200: 8c463e27cfa5f248
    p201: d3f1a0db191a5b98
    p202: a32d07e4c6856851
    p203: cba29e87f09455da
    p204: 013151f7462b3089
    p205: 96803ad08c2d6039
    p206: 1ba4a4668044c17f
    p207: 8b51766278180863
    p208: 617c2130de7e239d
    p209: 6ceb2b378cf620cd
    p210: 865b85443af4e15b
    p211: 86ecc8c6f3cd1737
    p212: 6bfb1385cc754d75
    p213: 7e9a3f64c8f16c99
    p214: 26781f2040e08029
    p215: d1b04b941a8de399
    p216: d7c9b2ec808d5be5
    p217: ce0429aca9f48c5c
    p218: 6f924d3c98f2b534
    p219: 72b02acb6ede9b3f
    p220: 310e985453b70682
    p221: d1d5ab82cfe45f55
    p222: 429c402689627cce
    p223: db3fa6665c05f750
    p224: 8953e468e8522a5d
    p225: c2115b9f420d335f
    p226: 439bb1346e8888b8
    p227: b5fa30deefcae811
    p228: c2ecd14a651f1083
    p229: 2f940fb95135233e
    p230: b833d1602d7b7749
    p231: 871298270e31f316
    p232: ee83ec90a7f5feee
    p233: 09d83fd1254199c0
    p234: 962e42c815b95c2b
    p235: a7b5d2ba3ea1423a
    p236: a9a8475ade65b9d6
    p237: 1da09b4f220847c1
    p238: abff2d0a8e8b7f37
    p239: 5187f0af4e2489d8
    p240: e0885f07ed8d71fe
    p241: 227221d8d8b9e65c
    p242: 723bbe0142214403
    p243: 3f5634c829bc4e05
    p244: e2aba7ac0aa3df00
    p245: 492aa6eb57946075
    p246: 4262b5b2203a68fb
    p247: f8774639c7c139fa
    p248: 16018ca106dba5df
    p249: fe47b520037064e4
    p250: 2b05b52052f18c20
    p251: 5bb50e12fcffe559
    p252: 764d280c9a20412e
    p253: a4406682e80514ed
    p254: d5b9533fd403760e
    p255: 5b095326d2fe75c5
    p256: ab037f474d785aef
    p257: baa7e2122481225d
    p258: 227289db1dff512d
    p259: 7e6416bba2171054
    p260: 0a595cc3278c6524
    p261: 6f151c8b82c5e17c
    p262: 6bc7fb43ad355001
    p263: 08702b747b83e7a5
    p264: 42f60c76c6d2665e
    p265: b7beb59bffd4073f
    p266: ce003aa5d4267e9c
    p267: ca4d2f50ea9c074d
    p268: 3a4166f9c3f5b0b9
    p269: 15c686a89b81550b
    p270: dca8163c0b0779a2
    p271: c5dcfaafb24e6ae5
    p272: 9bcb08c4a0d7b3e5
    p273: a71d5a4ad694a028
    p274: 2a535f6e0c006c5b
    p275: acb15f6bd24ababf
    p276: 03377d8523255263
    p277: 860822673d578ae1
    p278: 3d176675160437df
    p279: bb2b5a5065fb4256
    p280: dc19ef5d3e4f56d9
    p281: e3d65464a2e3c60e
    p282: 6138b68255862081
    p283: 4fc52d2308418bd3
    p284: b5a8ad6dd6f34e8e
    p285: 719c5875dac5b2c9
    p286: 2f8e8ffbd1384170
    p287: aae2f686e9a46360
    p288: 5cea895bc8f1ec1b
    p289: b6a55f829fb775bd
    p290: 67efae38dce8226d
    p291: 2f024707cbcc03b2
    p292: b1bb8a56d0baa68d
    p293: 77f2f9b4f95f2974
    p294: 0692adbd9a78f767
    p295: c9365e132379e693
    p296: d1466e38a19e6bb6
    p297: 4362ff3aac4872b3
    p298: f2a646ec2e355337
    p299: 0dd0b0bd451e8ced
    p300: 704ca7b26ae4f14b
    p301: a1f90e002413b911
    p302: 1d145b94bcb0d204
    p303: f504945ee973082b
    p304: 8065744b04d791e6
    p305: 5a7f7ab48179812d
    p306: 4d8f37cda238f209
    p307: 422efb91ae7c2bc9
    p308: a1c054e88afe1b2b
    p309: 0e8364c79d93a316
    p310: f4d97d470594eef5
    p311: fbaa782200039eb1
    p312: c5e782ff643e8759
    p313: 24e61bff78850988
    p314: 42d1d9f15f74c03a
    p315: 03a3b3ed4905605c
    p316: f77de292c9431810
    p317: 06eae94aa782bdf4
    p318: bf0149d726479e76
    p319: b22a68e3b43a6144
    p320: ed8a96580f1cc063
    p321: d9ce61a8e0bcce8c
    p322: 6bb50a1259b14fe3
    p323: 65d21e1ecb50be9d
    p324: 091e77d66f57ef65
    p325: f429192a1d7c5e79
    p326: 488c39b00136249c
    p327: 042d0f9064fa7b43
    p328: 81cf400027156d46
    p329: 404f7c0362aac567
    p330: 6fccc137fed31224
    p331: d959e848d97152cb
    p332: 2c802113004b44fc
    p333: f8cd5511bec5e0cf
    p334: 6905c22f9c011b49
    p335: 8b183bb79fa1a05f
    p336: a57e2e2192136f6f
    p337: ca63fa0b459d3fe9
    p338: 5d0bb0a2ed948e84
    p339: 5d612ba7d674af19
    p340: 87628cdc6009acbb
    p341: 8922b341fa5abcf5
    p342: 8b9347d3de52fcba
    p343: a5a711d6e83623ea
    p344: 01bf39b3375cf777
    p345: 0691608a876e20a7
    p346: 0db6184c39193127
    p347: 033c2a3884a3ce6d
    p348: ebaa8801ec34f4b0
    p349: 79b84261811fb74e
    p350: fb20cf232bf6539e
    p351: 12b35455d809ba45
    p352: f97f844e3eba2da2
    p353: e915073db9d85511
    p354: 6322f0a270d0e506
    p355: f79bf1cf149a7422
    p356: cfb17c289c8507fe
    p357: 78c467674783672f
    p358: ea788492c4c12f47
    p359: 44d08d256f04f354
    p360: 69aa9d829d0aeec8
    p361: 700c722783c280b6
    p362: 5d82a2630b6880db
    p363: 79bacea701140c3a
    p364: 8ba70ef08cfa18bd
    p365: 8d9d097ee2749c97
    p366: 5d8ab5d290f3b168
    p367: 97760df302d0ec13
    p368: a6d76b3a93f39f05
    p369: 307b16f65f7197e8
    p370: 5e0d559b149a0511
    p371: 26f58ec5c2aa79ee
    p372: 926aa6cc15078e0e
    p373: 367ad9626c7a5e69
    p374: f989564f716af47d
    p375: fec6a45d61363ffc
    p376: 21356dd47ec1b403
    p377: fa3a061031c7ec49
    p378: 7147af4b4df85ca6
    p379: 56a27cda84877ea7
    p380: 86f14e8ea921e785
    p381: 9e8644797dc701a0
    p382: c488f85ab74b475f
    p383: 206117b912a4348f
    p384: e0f59ef3f2f4b32e
    p385: 4d739f32997a5e55
    p386: c9c2efa4bf642ee2
    p387: 72748b0f6b4390cc
    p388: 6f872e55219b1faf
    p389: 3d86283c83c1db79
    p390: 31801eff7bbb4d11
    p391: f7948555756d56b4
    p392: a6c564946065bea2
    p393: 237f22b0631158d4
    p394: 9aa30767061fd4ac
    p395: b7355aadf3c34094
    p396: 274578bf8c804202
    p397: 4ad2fec1dd2b9209
    p398: acaa99cc7cc5cc1b
    p399: c11391cfa2a62d49
    p400: dfde2e6ec5fefb10
    p401: 283eb2278eee854b
    p402: 3dec7be4e53f1f82
    p403: f64ac087673d2f04
    p404: 4f2b3b4d7cffd026
    p405: 2cc4fbb541577336
    p406: f8906ba1ed12ca6f
    p407: 576ca1f0222e85b7
    p408: eabcaa07c2b913c5
    p409: cf6ca23964c49904
    p410: c59953ad1133f99c
    p411: 868f059cbd20657f
    p412: d5f0d061fe3737fd
    p413: 1c09d61874ee1b82
    p414: 4daea78ace301886
    p415: be6f9a11c8727b0b
    p416: c688465cb09250f3
    p417: 93f939c387dbb22b
    p418: 36cda0b00f84d7ca
    p419: e64d8c855e4a4f05
    p420: 0205412fdddfa052
    p421: 991c7030bb28a3dd
    p422: d21371256097c3c5
    p423: 353bc552112bd1ee
    p424: 7d102635848c0897
    p425: 9b6168bea4d29afc
    p426: 4f7739e60d02ba97
    p427: c921ab153cea0243
    p428: d168f1fbb5cc38f1
    p429: cd0be549cd95cb2e
    p430: ce1d9bdaa32e91c6
    p431: 6eac9c0a85ad9344
    p432: 10f9c9c65d1ac5bb
    p433: f33c7f3ab5cc2fb2
    p434: c894de3ad654746e
    p435: ffba47b701fdfaa5
    p436: 6dd177deeb3dde51
    p437: 3dfe2ad94809a7e3
    p438: 6a707804e8f05925
    p439: c2e6ed27fb7502a7
    p440: 1aac0cb4f6428f7b
    p441: 0e7885b32135d4aa
    p442: 23bfd07aa9355939
    p443: 10c6aa69541881a8
    p444: c6f7cb678e0b4d07
    p445: 257bf90b67f879de
    p446: 6eaf821ac85aed99
    p447: 684d00a9e5bacfec
    p448: 97faaa975a8422cd
    p449: 7049c3c2f19b846b
    p450: 554a1eea629e1660
    p451: 70a3ecc5ac8bab8a
    p452: b62349429e79884b
    p453: c9a81df969c76280
    p454: 4137fe4845d09877
    p455: 149ccfe74eb1c1ee
    p456: 6456fe124b8e5045
    p457: 5c89f5e0910aeae3
    p458: 30c686cfdd227a5f
    p459: 1ad77769e8f6b0fb
    p460: 4c544899e8812707
    p461: 36e798da230aaf14
    p462: 5bd6ec1a4aa5e4bb
    p463: 1ed2b98aa80788b3
    p464: 5e3d0e8a806edf63
    p465: 5d88632a5ce08475
    p466: 3e3a9f07670c22df
    p467: 6083de1ee10ce045
    p468: 749f74788a0689d5
    p469: 75c5fefda631b61a
    p470: 66010ca9342d2d3e
    p471: ca82ceb7ac2beb8a
    p472: d26e66a2e29e17e8
    p473: d2d383f1083c748b
    p474: 2056946feb02c725
    p475: 34a8128208ea4783
    p476: 7c4d0e1d930a9214
    p477: 9bf38f17d8688b89
    p478: b77b686596205b68
    p479: 3f80cd41c9ec2942
    p480: 6d7da975f1f9ddfe
    p481: f3ed919f1e0b2d8e
    p482: 38f8e28a7a3967c2
    p483: 3c1be5c0b2386d7c
    p484: f1d969cc3e40da70
    p485: 5fbfa3ba893e150f
    p486: 640f7186a0ab0c7e
    p487: 0dad36e41162cf1e
    p488: b61ba9ae48014945
    p489: b70f270c3f8d6f22
    p490: 97f095eafda79f75
    p491: 93e19c99dd7711e4
    p492: 16b627cc75da8fa0
    p493: cf5b4258d4e5fcb5
    p494: 88b3a0ededae3419
    p495: eaf54498f2f6bdd3
    p496: 9fcbc5ddcc5a5618
    p497: a2ea2e03a1015bea
    p498: 0145c71ede8ed128
    p499: edfca1a9f687096e
    p500: ba0afc932eb9cffb
    p501: 0f27c953642d6a0f
    p502: 535f79c325003f36
    p503: aaa1890b1c53af82
    p504: 62c9a9ea3cd9d4b9
    p505: 802bdee0a95904ab
    p506: 3f489f90c921e7a3
    p507: 5291c5c51474302a
    p508: 9d7e490c3e0efb4d
    p509: 0cd4c7ebb5e25810
    p510: ba0af7f8d3895342
    p511: c7f000a43b9b3f03
    p512: 7472d3fa6c002fc9
    p513: a38ea17cd5f1c0d6
    p514: 5f3e21922bf2d117
    p515: 45eb9b69f74fd931
    p516: 79263ada23b76c7e
    p517: 8e8da82ff9190a1e
    p518: 61e6864ffde3a1ee
    p519: 9aca6430437f7c21
    p520: aaa298ef82510d03
  smollm2-135m/long/prompt-300:
    input: c86926fec78ce786
    ids: 39190 40539 43310 38583 41535 13304 47824 32857 39801 13908 35071 16279 46070 38446 14494 4408 44754 2003 39407 29420 31628 14559 35687 26843 24719 45109 11064 26631 18417 28988 1592 46208 18184 769 15413 20277 32381 25202 5321 43133 47451 36436 16290 13762 27363 35261 48666 43696 24414 34784 2199 10335 44766 45707 7296 34248 649 16081 47586 27351 43447 42239 18938 7060 38398 33879 36469 29050 5592 29502 17929 40963 8486 36622 9077 34558 30945 32981 21971 13873 14548 5571 21818 12515 35788 1554 23473 34495 8866 14271 685 4325 31047 17878 12456 40612 11679 28492 45028 19212 4150 37645 14874 3666 47046 38300 4664 47819 33612 2600 22622 48369 26871 13750 39895 46777 31146 20246 18840 3600 26737 5090 15821 10999 19622 18875 40470 44802 6550 46860 34350 22161 12157 3460 47393 39095 7156 13757 36211 37415 39719 3200 15552 16047 45232 36461 20557 8717 28385 23823 47108 5048 48532 11360 18415 6850 49044 41888 27675 2941 32562 20708 23979 13312 6775 7685 45821 26032 48267 36021 24721 42213 16574 38555 2439 1368 22732 34350 42144 35343 42082 37353 6205 19286 980 12714 22443 19073 14059 39214 38331 4221 40553 31790 18142 13658 10751 11323 167 47777 30532 37297 41336 9753 30909 33414 21033 35817 15967 7609 10928 15363 10217 40770 46665 31548 25731 25556 1610 38616 37674 43518 44752 1920 496 26234 41155 7915 13023 27267 31086 12499 30543 32709 11608 41105 38709 39519 5980 2209 31861 10563 44665 30188 26080 37344 47668 1876 26021 19966 14675 11219 15642 27608 19877 34380 26156 39353 36016 14896 11625 19112 40675 44218 42811 42041 47124 23357 834 47030 33054 4497 45764 2526 33229 3037 1365 6234 43855 36878 30532 47549 12217 37955 34052 46385 32800 49145 18509 42382 21470 23352 20541 10556 42850 14616 33998 35364 2154 9318
    embed: ff3d9b6625d80d3f
    ln1: 7ac2020b32b14a18
    q_proj: 9389c4734d88859a
    k_proj: fd8ea6cbfe8b3a79
    v_proj: b816fb291a680eab
    q_rope: a4e9d2fa056ff0eb
    k_rope: 697b61f0a2f326d7
    scores: 2027795fdeaf90ef
    probs: 18f435975559e9b1
    attn_out: db223272b4b767be
    o_proj: 9a0170e8cd1277f1
    resid_attn: afdc9ebb8aae8c8b
    ln2: c7c288a077159712
    gate_proj: 47aba54448e3d40e
    up_proj: 19e2cc0a7047d7fa
    mlp_act: 7075399518448b37
    down_proj: 9d11f3ebf7be31c6
    resid_mlp: b29876e480fe2b06
    final_norm: 264f13223113a601
    logits: 55040244b72165c7
    first_layer: embed=35cb69 ln1=7851d6 q_proj=f5188b k_proj=a7ae5b v_proj=f872c8 q_rope=34d49f k_rope=e452e8 scores=27efe3 probs=112d81 attn_out=1c2299 o_proj=f7fa84 resid_attn=468e70 ln2=c2dab9 gate_proj=75560b up_proj=2e2213 mlp_act=2e75fe down_proj=724d5e resid_mlp=6a17bb
    step_logits: fb830c5926040ae2
    generated: 614 260 260 260
    argmax: 14c79b189da5d53b91bb3297083f947a62e17013c936bc82a41b06fb297cd69b
    witness: 9b8bd1a1ff993dbbb2e32f08988ecb8aa34e3202f075bee150b0ca59206e2c20
    p0: d2339f3751e433c2
    p1: ccbee953255b00bf
    p2: d1389bcef8bc876b
    p3: cc71e866fa00e282
    p4: a91de32ff38b9f69
    p5: 5fabdfd8eb0c442e
    p6: 8d985e4c1926f936
    p7: dd35bcc57918db43
    p8: 7646d87cffbe7c46
    p9: 0b1d89a952cea310
    p10: 10887d51b7dff99c
    p11: fe2e60e022775136
    p12: 1bb786aa58fb24e3
    p13: 2f47049bf063eec0
    p14: e61e5d7ea8553761
    p15: 27a06b8cf64354b3
    p16: 3a5e242101f77884
    p17: 438c8e90e2082a19
    p18: 335955e5c51db311
    p19: 1af27a5a0672b2cc
    p20: 85deabc95e322bb3
    p21: c3a585c64910d58f
    p22: d4f89c4b025893ad
    p23: 9be33bc07a20e017
    p24: c10931b29d77686e
    p25: 04f6cb4d64344e3c
    p26: 8b5973d4f8aae51e
    p27: 8dc46acd8671b634
    p28: 2ba8e8eb457f7849
    p29: 4c18b0460962e715
    p30: 4a7746ec026f07ae
    p31: 73ddef7ea1a515ad
    p32: 8eefac7938309b3b
    p33: bb5645e1ad958a27
    p34: 1c6834795796ae29
    p35: 17f06a82d54148f4
    p36: fd00d304d080ec6f
    p37: 70b7e7b2c7933c6d
    p38: 5b1b83a2188a39d7
    p39: 816fcfa6dd521693
    p40: 9087fbd6fc5841b7
    p41: 81bf4da5c73836b0
    p42: 7ea5b5f70e634462
    p43: bad622ff1d0235e5
    p44: ef9ff9cf6172ee3e
    p45: 18fd0ae521430844
    p46: 7e86ac8662616819
    p47: cdfacc01f5dd2a11
    p48: 0b134101508df962
    p49: 47e8dbf62512e0c9
    p50: 2b4faf4eae90c3c6
    p51: daabf8cb133250e5
    p52: 36a2ad6a05be24fe
    p53: 04e1cdb4ffea558d
    p54: d478d11652e571d5
    p55: 4acb3664784a1574
    p56: 61ebf35ee1db7623
    p57: 4882a68052bb5448
    p58: 8fc5897a36abe0c3
    p59: 1c1618fd1eb492d6
    p60: 233987de7810dcfd
    p61: 524556977c7fdc03
    p62: cdbd2ecee6135a33
    p63: 999705bea0626993
    p64: 3b6d49ba755d5f98
    p65: 6d77673685d5c1fc
    p66: 44a2c057b1d79b85
    p67: b79482f69499fb3a
    p68: 0555e9aac08bd0e7
    p69: fa872e928957206c
    p70: d34b4ca5d9b668bf
    p71: d6342fb55fb5a1ad
    p72: 3b711fe71fb2e0c6
    p73: 13a0bedca0e3461f
    p74: d6cc030663adf148
    p75: 8610cd3a94785dbe
    p76: 31487dfe3355afdf
    p77: 5e377e7f63da4434
    p78: 123e2f875ddf46d6
    p79: b24603fcf620696b
    p80: 3d5f6cf32cf3454e
    p81: 28af67d46738d82e
    p82: b8432192e39d7bb5
    p83: 5a064adddfd330a3
    p84: 2674f42723dc56ce
    p85: a0ea45dc860c45ec
    p86: d56a094e95187662
    p87: 3d7965ddf2ada858
    p88: eb473a728f066f86
    p89: f7efb9fbcbb80d1b
    p90: 06b6cfc279a128ca
    p91: 043aeb96c4321a94
    p92: b45b8399af4f214c
    p93: 5ff3bb3b4d3c4f73
    p94: cefcb7b4f7ce05a5
    p95: 4b39413987eb459d
    p96: 734fdf8ae3044693
    p97: 038be9b9018d8cd1
    p98: 1585067eb20209f2
    p99: aa8550f1e0dd8ad6
    p100: 87e53f9f97ff7fe5
    p101: 81ebeb3305b1686e
    p102: 6d1e033d3fe0755f
    p103: 4935bc683cde5c44
    p104: 0cbf20005fe5bcac
    p105: 5eb677d1d8b92e98
    p106: 25b638f4f668dc5d
    p107: 5873eab8063a9d93
    p108: a8fb6f2c5396a1ab
    p109: 813570f2a6db5521
    p110: be6bf3df58e969be
    p111: 8ed944bb0664e400
    p112: f8a97c1f59de17b9
    p113: d975b114bb134218
    p114: 75b470875551307b
    p115: fc5194dda4e2ce8b
    p116: dbc031d8270dd73d
    p117: 03a9cb295669b909
    p118: ec2c9bb29803e230
    p119: b051edc286513ed5
    p120: 9ff385d2b42c7fa9
    p121: 1f6548546547cc84
    p122: e06e87e59d16e075
    p123: dde9af88a3b91328
    p124: 500f5b83d514ee32
    p125: c63ca7119ed0e660
    p126: bd3bf500167a762b
    p127: e2a17e9f1d413447
    p128: 006f613228032c42
    p129: da0603736bf96d6a
    p130: 72464e468c8b4ca6
    p131: f47670dda9f05eba
    p132: 5a30db7382349969
    p133: 42ed814f8c2bd426
    p134: 6a04a487fefa0fe0
    p135: 402a5fcc74308bd5
    p136: 63359c64f22090f6
    p137: b3165c128a1c3b63
    p138: bcc73a20c53a8596
    p139: f92f2cda831dd026
    p140: de340cd29c9cfb5c
    p141: da6b854d05250448
    p142: 467f4ab66b1a4722
    p143: c2a6352793ce61eb
    p144: 36b41f977af569d7
    p145: 28814895ddea35eb
    p146: 97219329238f5416
    p147: 0f6f38b6eed3e203
    p148: 6fdb00da1db50445
    p149: 3103de82d2ea583c
    p150: 65db063a76d022dc
    p151: 4603909226d308bc
    p152: ffd040c079cf8017
    p153: 4375d7f663aff229
    p154: 3f4326baf2aeaae3
    p155: e5a09e6fbe2cf16d
    p156: 5a1523a8a44c4f29
    p157: b39186c97a681e5c
    p158: e4503035a74236c5
    p159: bb4c4162d237abad
    p160: ed7965dd64202755
    p161: 54342385780a48d5
    p162: 640e97ab5b524cb4
    p163: 28718e42f9d869ec
    p164: fff302065f54a173
    p165: 2ed06c23a9b67f9d
    p166: f2ee821e77ec2b01
    p167: c0f7d3a694a796aa
    p168: a0623df15db2771f
    p169: ba65f19c4a5e7005
    p170: 242e45ee11dfacfe
    p171: 9d26cb9ecf951321
    p172: 396f750e95183ae8
    p173: bc283466d02e2e31
    p174: cf3ef2f06eca818f
    p175: dccb5abe94f61aa1
    p176: ad48932a18523e71
    p177: 8a66bd1747330254
    p178: b23fa110d986157d
    p179: 0c2a8d74d02925aa
    p180: 62f0a42cf105547f
    p181: fe706b3bb24c0e41
    p182: 6a81f3296f8a5d63
    p183: c32bcbde9d5b44ea
    p184: e8a537dd047b9e38
    p185: 08d45665beaa2939
    p186: 48aa5bb563172cec
    p187: b2f18ff0b2e2721f
    p188: 13fd0866bbf07aeb
    p189: 03277970e207ffcb
    p190: cbbfc9be50ff9517
    p191: f5ae912a36a977d8
    p192: ad646b1562b97f0a
    p193: 2118de14067c3918
    p194: d093c2101c3cea26
    p195: 7b17e246c46c2cea
    p196: 77ece6d5910e8259
    p197: c8e4e540a52eb583
    p198: 2305cb303dba3ede
    p199: 4525ec24413bc988
    p200: 99991f01270fa5fe
    p201: b9478e62a333e2f5
    p202: b0809b435e21a722
    p203: 0092568657fc0fc0
    p204: c325bd83937144e1
    p205: 8f79de74f087a915
    p206: d2793ffdca0543e0
    p207: ae7fad241d5b4e8b
    p208: 75b8f07660e30abc
    p209: 075f5fb088941109
    p210: 73539cf642e59b29
    p211: 8ed68f95f2764fa8
    p212: d096a0d9bb3e3d6f
    p213: b2f1cde92937a57d
    p214: f740dd31cf3d90b6
    p215: 9e853885ec87e840
    p216: dc7f7ee4c8aceb7f
    p217: e73a4abb5f463d0f
    p218: 451843ac94fb296a
    p219: bfa41c65117846cd
    p220: ce1e6e012abe238f
    p221: 2142b7cc5f87086e
    p222: 35129042531711fe
    p223: 7cbdf242724a9754
    p224: 4841a07bc1162fa4
    p225: ec7edc804cb765a2
    p226: f1c91e0032f6620b
    p227: 387d16029f0f3da6
    p228: f797fab379b5b7e2
    p229: e3aa8003b85e2f06
    p230: 92995284b3a954f6
    p231: 7cc648ead772fd13
    p232: c0be97958695e309
    p233: cd665ac5a00b58df
    p234: 09a9a6b7be5c03bb
    p235: 0397c66fc0ca5eb2
    p236: 6d79c1a9d974350a
    p237: 3c565d6f6b107f47
    p238: cbbb1e16ce9e04e6
    p239: 61e430bdb866109f
    p240: 9c00b1efaf199c61
    p241: 4ffe01477855adf0
    p242: 1415ebb94e8c4bff
    p243: 625d70c9b0beba1e
    p244: 71e3262ecc6c014f
    p245: 12bf8a4779797418
    p246: 974cc8d5aff385f4
    p247: 201d876aa8fa48b7
    p248: 57717b8fd05a58ce
    p249: a6e56815cf23ab72
    p250: 4b734b0789ffce54
    p251: f970d19fd7e50a36
    p252: 3a29d05746460761
    p253: f4e4f30b7469f7a5
    p254: 525fc99bd39b259e
    p255: 3e71f34c08b1d06e
    p256: 637981fe50bde15f
    p257: 2666a26b1e0699b3
    p258: 33a891b4966e9bad
    p259: fc02f1f4cdf7b096
    p260: 2440d74475d4e023
    p261: 5d79e9adbbe5c267
    p262: 3e5daf7fe7b9fd7a
    p263: 48317307a6516c25
    p264: 050ed9de5fdb6a93
    p265: 075846bc65151fa0
    p266: e0b0a30344c3589e
    p267: c95afb6bd936d88b
    p268: 2caad6d51569a7fc
    p269: 9b944433af202c76
    p270: 5ecc697f070d01fd
    p271: b6a01718780acd1f
    p272: 6a4ae10301083ea5
    p273: 6558151e6ddce152
    p274: 4f95d6f1861838a6
    p275: 0d47ddf9905c505b
    p276: 2b9c89167ad4a9c3
    p277: bbb21492ea8db183
    p278: 2ca7c4ba6b3f0801
    p279: 23d38b4ac6f59553
    p280: c13a7035b24548aa
    p281: 88163027596033bd
    p282: da948fb06f8fd2a0
    p283: 24dd89ffaeb0284f
    p284: 8e232b349342f354
    p285: 426d650c8031c5ce
    p286: 4982dc00e4fdb83a
    p287: 3d02604bf8c107ce
    p288: beadc0b95856ec9c
    p289: b1c56a0230850e0e
    p290: 3df19cb0ca9f50f1
    p291: f8a97e3976201f58
    p292: 87181da949415780
    p293: 6c0185891ca1c8c7
    p294: 6abc6beb02a16f5c
    p295: 0364d177c5a3b17c
    p296: 75ff7b7f65e86e03
    p297: 51a0bdfd3f493f28
    p298: bd03247584b0b9ad
    p299: 259be99ce819c254
    p300: 8e985e1ecfeeea79
    p301: 581cd6468c577009
    p302: 2da84f9b7de800a3
  smollm2-135m/long/published-1024:
    input: 07f872344c59d20f
    ids: 6403 1980 253 655
    embed: 4ea8095f6f99437a
    ln1: 38abc571b2f5b2f4
    q_proj: bb739adfc5faff62
    k_proj: 0cbec5a775c06dba
    v_proj: 0ab27eb2d2adeeef
    q_rope: b437049ab1c70523
    k_rope: 39ce6d727663a564
    scores: 9cff1a175318c5f9
    probs: 55061700a96e6139
    attn_out: f001567766d05703
    o_proj: c3d12da31b15a7f5
    resid_attn: 94db39652d88530a
    ln2: 29d15472d0779590
    gate_proj: 1b1fa575fceaa411
    up_proj: 6517772d36bb73fe
    mlp_act: 08e970ece444c280
    down_proj: f333da1bb08612fb
    resid_mlp: 2ae290483ee6599c
    final_norm: d3b15ed01b52acdd
    logits: f5045534384e6b77
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: b49436998286de2b
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351 874 1564 28 564 1041 3683 982 457 800 9173 288 1238 351 30 1963 1194 28 874 2910 3783 874 338 1041 856 685 288 253 1767 1379 1217 253 476 11980 18 288 835 725 1495 284 1438 253 3743 30 14176 436 8916 288 685 17 198 198 43490 506 2910 5192 338 1041 736 325 3229 874 563 260 905 284 638 288 325 253 1123 3289 288 2573 30 2306 736 597 325 1380 563 896 2355 284 638 502 2330 1592 30 14176 436 588 8916 288 835 17 198 198 1653 14176 2841 288 835 28 1041 7062 338 634 282 874 2428 592 441 347 1123 418 4464 351 874 347 1041 436 30 2306 3413 874 2910 1701 338 436 28 284 1041 3485 338 2406 701 1326 982 820 1683 351 971 550 30 1848 506 1701 1041 436 1380 563 11347 284 11414 30 198 198 2705 1194 28 979 4464 351 874 2428 28 14176 3680 253 1528 282 3081 617 592 4464 351 253 10976 1076 30 2306 3413 874 2910 732 502 592 2567 28 284 1041 3485 338 502 592 4464 7771 30 14176 436 11869 975 1041 761 2093 4944 351 253 10976 1092 30 198 198 18 1780 359 346 2567 4817 3413 14176 30 198 198 18 57 5248 4464 7771 1627 874 2910 12028 30 476 57 5248 3396 288 325 9239 288 2573 1270 198 198 43490 2275 563 338 327 253 3847 30 2306 6638 338 1041 436 1036 9239 288 874 2428 28 284 338 1041 436 1036 1942 288 8698 30 2306 4592 9723 282 8698 327 1036 1942 288 1449 30 198 198 2596 965 28 1488 7039 5024 30 330 2066 5670 2422 284 21294 2025 511 282 260 9173 281 260 5949 30 14176 436 18439 284 8177 28 564 1041 3683 982 1277 288 3934 874 2428 30 2306 3413 874 2910 585 1041 856 685 1056 288 260 5949 284 1238 351 874 2428 1163 30 198 198 13860 2910 18628 284 1137 338 1041 736 325 665 288 724 874 30 14176 436 588 5587 288 325 1056 281 260 5949 28 284 1041 6789 982 5847 288 1238 351 874 2428 1163 30 198 198 5212 338 1194 335 28 14176 1135 2090 288 325 1942 288 2573 28 908 645 357 436 1759 30 2306 3485 338 1036 1942 288 1449 314 253 2066 599 282 1036 253 1123 3289 30 1350 1041 597 3485 338 2406 28 357 416 325 1759 288 325 1942 288 1449 28 564 357 506 1070 288 1576 30 198 198 2931 28 14176 3514 1056 288 260 5949 284 4944 351 874 2428 1163 30 2306 3485 338 1036 1942 288 1449 314 253 2066 599 282 1036 253 1123 3289 30 1350 1041 3485 338 1036 1942 288 8698 314 253 2066 599 282 1036 253 1123 1055 30 198 198 3528 338 506 638 14176 2163 253 1123 3289 288 2573 281 260 905 30 0 4281 216 33 32 42 4229 3698 38509 731 378 32684 4996 11514 198 198 5519 346 2042 8679 638 469 1248 1806 47 1073 1072 357 1485 28 12720 28 1510 28 284 1407 47 3929 28 1303 506 4696 618 451 4013 905 1592 17 198 198 5425 4135 359 1135 614 282 800 896 2391 28 971 7691 1678 3691 30 2015 282 623 3691 359 1895 327 6092 28 979 1449 724 468 2930 288 653 1357 30 2959 506 2217 634 282 623 3691 284 835 563 260 5485 1734 338 1446 468 2458 30 198 198 3522 216 33 42 35095 198 198 50 548 2535 314 582 282 260 768 1070 3691 282 653 4135 30 657 2518 468 288 1188 281 4983 284 4706 3118 7600 28 527 2311 2125 253 2458 1248 2779 284 8211 468 8441 30 1550 392 12720 28 392 1188 281 1512 738 653 8166 355 4388 284 965 5487 357 351 653 9351 30 669 980 314 1217 23570 30 198 198 2122 359 827 1085 1995 282 23570 42 21223 284 27354 30 1117 21485 23570 314 645 653 1248 2925 4983 288 2690 1439 28 979 21223 23570 314 645 653 1248 2925 4983 288 2690 1439 30 198 198 8412 42 5286 346 2316 4464 14862 981 17019 30 1206 16627 260 4405 28 284 357 278 26168 767 260 2118 30 1032 260 4405 278 26168 28 357 15743 260 2118 28 4439 357 288 1485 30 669 2891 314 1217 45321 30 2789 7225 722 21223 23570 288 1485 260 4405 28 979 469 3282 722 27354 23570 288 1485 260 4405 30 198 198 3522 216 34 42 7137 5160 198 198 16361 5160 314 260 980 411 527 653 1248 9102 1187 1114 618 3764 4443 338 416 325 11606 411 653 1248 30 669 980 314 1895 327 653 2063 28 1421 28 284 3043 864 30 198 198 2122 359 1296 1085 1995 282 13534 42 7631 28 2819 28 284 41848 30 27468 13534 9102 1187 1114 618 3764 5469 28 979 2819 13534 9102 1187 1114 618 3764 6756 30 1698 38246 13534 9102 1187 1114 618 3764 6756 1015 11201 28 527 359 6099 8983 7078 983 281 653 4135 30 198 198 8412 42 6545 563 3801 469 4932 15738 30 2789 1248 9102 1187 260 1114 618 3764 4443 28 3910 469 1248 288 6024 260 5584 30 198 198 3522 216 35 42 42991 198 198 25269 34928 314 260 980 411 527 1670 8634 2126 653 1248 30 657 314 4891 411 1670 7117 28 527 359 12495 338 3631 1670 288 896 2391 282 653 1248 30 198 198 2122 359 1296 1085 1995 282 10041 42 11588 28 17490 28 284 39436 30 44810 10041 314 260 1670 338 8634 2126 260 1248 28 979 17490 10041 314 260 1670
    argmax: 18ef968cb0b9765326dd081ddef38b36a341349a805cebb5a5a00b37d7bebb34
    witness: d46c3208976dfeac0e02ef262c15a02c611fca32124c81b7bd3d077356e1471f
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
    p19: 840890a014adc506
    p20: 179ec267d337d77d
    p21: a94e1e8fae6bc36e
    p22: 2847103ee3b74586
    p23: 47b0896694f710ee
    p24: 18759c678e5f21de
    p25: 08ec439d4d8b6a2e
    p26: 442967cd3b09e729
    p27: a112c58a3f01b7e6
    p28: df721f2ae507de86
    p29: 5109c21e1ce0d1fc
    p30: d095bdf8790d18bd
    p31: 6cf564cabe4e0709
    p32: d961af146f8019ed
    p33: 8be42731f554a276
    p34: 4d0372286dfd9c15
    p35: 865b3fe0d237b9d9
    p36: f5dc63e40ae42a3c
    p37: 5d2e62ec62a08a25
    p38: 89971e076f1f2831
    p39: d011ec17dc1eeee6
    p40: 6452b769d91715ce
    p41: 50d4111dcb88e9e2
    p42: fd8ecf65cc933ab4
    p43: de3ecbb5fe8b1e0d
    p44: 523011ef0b628741
    p45: a72b006ad88429bb
    p46: c1181e596af6207b
    p47: 1d55c4f34ecb7b7d
    p48: d74e66ae5e01ec35
    p49: 4e63f4ae6370847c
    p50: 9ab3491118f6b8fc
    p51: 7a637a52fe7be30e
    p52: cad5c61fd12ade63
    p53: 1b0ef7bf56335671
    p54: 69dc4ba8f449fca5
    p55: c632cd57b064aa6d
    p56: 95b6443b1590759c
    p57: ee4e32797899e318
    p58: f2a2a733216ddab4
    p59: 3a68030806c0d255
    p60: c29c693fc669fca1
    p61: 12cfc74206a17bf2
    p62: 7ea86afd473ea444
    p63: b90dac4a67ca2450
    p64: 6a4d22ff0ae3ff86
    p65: 9f3d86e0bf0b52ec
    p66: 1af25cd2ed05d0e9
    p67: fcc1467cad2fe3df
    p68: 9fa0dfb1c8cb076e
    p69: ce00171f5dda3ce3
    p70: d733d92b498219b2
    p71: 0a96bd8c10ea5ebf
    p72: 1122c06e643fdf52
    p73: 97c72d4601f390c8
    p74: f7135a9d45f46674
    p75: 5d0617ec73e159d5
    p76: 03f37f4a1786a284
    p77: 141f4a1a30ae9c94
    p78: bfd7f3d3b87b004a
    p79: e3762a82d5b69874
    p80: 083fca5eab671276
    p81: ece56b65533ccb6b
    p82: 1a2427ebe0efbef2
    p83: 30f7e97e305e917d
    p84: 2712542763e17e15
    p85: 0bd53fca9baf72cd
    p86: 4f86cc7a4a509753
    p87: 4a0e65a066337bf2
    p88: 6f62660f176a37f3
    p89: deccd19e83588e84
    p90: d8f018f1679f4bab
    p91: 3e607ede46fea30b
    p92: 936ae63217775440
    p93: 34c99284903ca27c
    p94: c3bb6f83e346a7a9
    p95: aaf6d5a3f0bfc52a
    p96: 545a247792264ef3
    p97: dcf87662a723a035
    p98: 75c6756ff9e7ee53
    p99: 4cddf49f0d09e546
    p100: 841d013909171360
    p101: 153c5c463e370d27
    p102: 6d66d76c5ee22923
    p103: 5e538fe64d10948b
    p104: c8e75a5d2ac4c64c
    p105: af03628bf634c593
    p106: 2ac9045e360b1508
    p107: 0cecf34a5119f38b
    p108: d1432ceea01f00f5
    p109: a5c0681f5b520caa
    p110: 0e6eec4c6f444eee
    p111: e8fce2acfd2b20c4
    p112: 55e8a43ce243a2ab
    p113: fa3f72d71b332a22
    p114: 80555635594de90c
    p115: f60badbf7b6dde10
    p116: 157cbcef840003cb
    p117: ae43722fdc35b3f0
    p118: f7b023b774c20d90
    p119: 606287144ee0d836
    p120: 3e750f038ebb7780
    p121: 3bcd32481afa484a
    p122: fb7a9656dba691a5
    p123: 57c22b4775152b71
    p124: 3222618b3c28964d
    p125: b2d10936649bab23
    p126: c441a045ce4763a3
    p127: cf1e6cbf8ab9c598
    p128: b9f043c6dc391b4c
    p129: d326df470162b6cb
    p130: edd3163013b11a66
    p131: b828d425cebcd09f
    p132: 44675f46dfd85aa8
    p133: e49853a8cb81b527
    p134: 6a6d42906b195ce3
    p135: 6789309a2d3dfa7f
    p136: cc8da08a70d50f2e
    p137: 5a9ef171d3edd621
    p138: be0a7141751a3d8f
    p139: 40ff5c64e9d0d307
    p140: b4ab1bee213a6c31
    p141: bb862a0380271b74
    p142: 17b19c9354c8284f
    p143: ac9be168d3147e13
    p144: 3025ca0b30f5576b
    p145: ec12215a7cf50d38
    p146: 66029363f3cebab6
    p147: 30d09f2d126c9a12
    p148: d7496bc233ca4f01
    p149: 351ce026aaec69ec
    p150: 462d046273ad7b12
    p151: 3d9ee49022c3cd31
    p152: 2864a2585a1e5e09
    p153: 7d81e0ab1f73d80e
    p154: 51ae145f63b40b4d
    p155: 7fb7ed7815c94f60
    p156: 286eb5b4ddba16f8
    p157: 02d1bdf319b11cbb
    p158: 7936d9c109d8b5a6
    p159: bf3e8fa39e451211
    p160: 8e40283f0028787e
    p161: 5203df46c8d8040d
    p162: 7d2bcb3366c79714
    p163: a733d933c0829a7d
    p164: b7f1be082571598d
    p165: 9de2df993bcb4ced
    p166: f3c00aebc69b2190
    p167: c7fcd18010605751
    p168: c97a0f4c42716919
    p169: f2ad7f7b40bfa527
    p170: c8149f877cebd0f9
    p171: 8b1252ad4c8b8f37
    p172: 7ee13dd9da5de99c
    p173: 311de18367dcc26c
    p174: 90134c30a4b22e5c
    p175: c32ecdbec67a0cb7
    p176: c202547e5e6eb220
    p177: 7958187dbd7968b3
    p178: 9d4e2a6e6f787aaf
    p179: 9d562175d0ceb492
    p180: eefb7e144900da4a
    p181: 6314417941df5db6
    p182: f1544a1a7436b069
    p183: 50aff0c5beec6bfd
    p184: c2525dedf157efc8
    p185: 028aa029e2027702
    p186: eeb3150d9e908b91
    p187: 90b2ba2f7c6ff184
    p188: 83e69e540e6b40c8
    p189: 97657efbb5e5e735
    p190: 158065c83ac81ad5
    p191: 876e500f27882939
    p192: 0ae1a82f59c58e54
    p193: d5d4a27433d374d7
    p194: 640ffc75a1cf40ae
    p195: f49c95fba4ce0abb
    p196: 4d6d4e1282872997
    p197: eefc74bad64c1668
    p198: 254bfc93910966a1
    p199: cd4225dab8dcbbc4
    p200: 7eb6cf981d80fa27
    p201: 1b73d408ba486b92
    p202: 778e7008c1a6ab93
    p203: c7b2c6fa13baf904
    p204: 6177af6e87a69000
    p205: 0b36c44b3d69cc53
    p206: f52bb71643c3a836
    p207: 0771f3ca335731d1
    p208: 4792211d7c095bcc
    p209: 60aa0d1af38181d9
    p210: 351c81e87f3dfb0f
    p211: 09291cfb89bdf234
    p212: 5f3ab31409046669
    p213: 281365892b273b6e
    p214: fce02912c26acffa
    p215: 2c0fbd4b87457b3f
    p216: 6343920b150ab663
    p217: b258c1b3f535b83d
    p218: dcfe3a9a435867de
    p219: 11f9159ae663add6
    p220: 4c34545e980dff22
    p221: 4e582789ead7a681
    p222: b9d4c5c1975981d2
    p223: 5b0fe09f987dccdf
    p224: 1e4a97fa652c2d49
    p225: e47e69b892f6d7f9
    p226: dcc7d5df3ddf9a41
    p227: d89389535ed83d80
    p228: 9098f6c6850cca0f
    p229: 8847220ab30aee75
    p230: 64aac478a6aed10f
    p231: 1afdef2108b24909
    p232: 6c1cf328dcdd6774
    p233: d4018be66d2524c4
    p234: 2410ca3215b97305
    p235: 72d291296a9dc1e6
    p236: 099e102b428d821b
    p237: be8719a8abbdced2
    p238: d907f092c925c991
    p239: 93d52123be21f9c6
    p240: 1176097fe0d162f2
    p241: 0158638259a82068
    p242: e1ac01eae1d03b81
    p243: 13713fda92b7b6dc
    p244: f853b371cc936f71
    p245: 34318007460acb65
    p246: c4da4c0c30867d4f
    p247: df773f00d29c2669
    p248: 3628cb447b43a1ec
    p249: df0ee784b8f0934c
    p250: 38b8a971c8e7cfd0
    p251: 8427ec3ee9583476
    p252: 7cb4aae4b1ccc29d
    p253: cb5182cb24da139a
    p254: 11e02ef7e0b2a5d0
    p255: d2c11cf57f6d0ff3
    p256: 38e8220746551461
    p257: 443227eff2d7b95e
    p258: e1f1d1b051de7c40
    p259: d0db04ec5bce7e4f
    p260: 982ca0124e217326
    p261: d4645714d4d56169
    p262: 3b42eaabb154c8e0
    p263: 9c4fe6f817d504ae
    p264: cbf477e5e2f196ca
    p265: acd0197656518886
    p266: f2845df6c2f5274e
    p267: 1cab29a3465fee92
    p268: 5f97169cae05ed41
    p269: d6c771538c7b58e0
    p270: c3ee4076a3c9bdcc
    p271: 80b35a10d8190198
    p272: 44c0f6dcf6bb395f
    p273: 94835593f5879ef6
    p274: c27b334b4d19e2bc
    p275: 9d2c27717546b8db
    p276: 813f4425f49a0c3e
    p277: e1457ecf1603fed4
    p278: fbd791fc9faebd00
    p279: 437d96715415c4eb
    p280: 988e7a2fc31ecec4
    p281: '7101397017366446'
    p282: ae3e7fd3dfab3867
    p283: 7e5f06e4a5fdea6c
    p284: d7ccedf1df05690c
    p285: 42db48ef8855f55f
    p286: de3327e580084a24
    p287: ed48bf883dcb423a
    p288: e50860cb03ad508d
    p289: 7a6e7226dd1faa2c
    p290: d9d5aa65090f7928
    p291: 856ffd717d7cbefd
    p292: 09c5e11e38c0b144
    p293: 64022481406a6f82
    p294: c9d0918bdc523ba0
    p295: 2c8934a8df68315d
    p296: 92a7cd2cc51de64d
    p297: c4c79baa47cf32fe
    p298: 1df44511c5eeeda3
    p299: 53413bf60b451b01
    p300: cc48f4c1d69d187a
    p301: a554dc77e00fbf14
    p302: f85ec4a1b48ea641
    p303: 8ad4529f2fee8087
    p304: 8e0793a840b2faf0
    p305: 8bcd665fb8952c0e
    p306: faed2744d5ba9159
    p307: 01d82b272ee9c1a9
    p308: ea206eed6b2312e5
    p309: 95ba89ea6544cc5b
    p310: 87acc3b675701de6
    p311: 68c280e0b3434c66
    p312: 491474d43197c6f7
    p313: 1762cdf92ce9b873
    p314: 6793dab34512b7d9
    p315: 9f922716dfe374e1
    p316: 0ff935beec5060b5
    p317: 9b803d9bba2bd226
    p318: e6c3943b27c52109
    p319: b1eb1cc6fd762529
    p320: c2a84e3ff39ad7a4
    p321: 216aa23f5d241b15
    p322: 359f1c7b40a290b4
    p323: bce6b59be0255ffc
    p324: d7e8862833782f43
    p325: 52e61aca6fbcf930
    p326: 472dc0597dd2aa68
    p327: b2bdd704b149eb84
    p328: 87f8c81a60c69262
    p329: 4afe13e5b8574560
    p330: 80c5992429e06694
    p331: 1262831cf8c39426
    p332: 52a74272476fafc6
    p333: 3a8da9ace9123e1f
    p334: c30ca1f711d52c0a
    p335: b39cd3dd44ebc826
    p336: cf11016bbb3f572b
    p337: 43be25be77bb7d50
    p338: 5758646de76de1de
    p339: 34ddc82d12ba25d3
    p340: bfb8985ebaf1c606
    p341: b342f0f5dba2cf0d
    p342: 824965f625cca282
    p343: b8268a6b956ce141
    p344: 55d77dc6b44f2c46
    p345: f3cb43ff68eaddd3
    p346: 432bde24da462ac4
    p347: a7c5f4049b995dd9
    p348: e5c42ea7b6419148
    p349: ddd2df0676619b97
    p350: 269a1aef2b4c4303
    p351: 6b750befa91750ec
    p352: 5a0554febf15d30b
    p353: bad156cfe39bd9d2
    p354: cf0a1150f3be6d69
    p355: 3766bde052468e3d
    p356: 6baea5e9c405800e
    p357: ee4f3b90484c9951
    p358: d86d8edc679e7974
    p359: a1d7ee01fe39d751
    p360: 8d805de9a767b9b0
    p361: dc2809775d0c9731
    p362: e209b070bec34e99
    p363: 55174fd12367ea9a
    p364: 066ef32b8069d574
    p365: aad0b8b1122a02f0
    p366: 71eb1a2a010501b6
    p367: 8219bad8d228cee6
    p368: 5749207ce89eea8f
    p369: 923855e5a9e2d3d1
    p370: 16498b5d95c419f8
    p371: 39554de4d75779fd
    p372: c9a5d12ddcc7a020
    p373: 86300a1f2886cbd6
    p374: cec810a828b9c955
    p375: 6d5fae9e9dd450c2
    p376: 747410dbfa2e8472
    p377: 36b0ae87da7eafc4
    p378: fa705c67d8c679a8
    p379: 90c93bea593ac4de
    p380: 327051a390c9fc35
    p381: 46a166886fb9a1f4
    p382: 9c7840fd439c20aa
    p383: 1c27d0d6352b925b
    p384: 09b037f537942a38
    p385: e21fc97cc698fb43
    p386: f6c0c46b57c9a010
    p387: 73ee6f9cc7112a9c
    p388: b38e181143118644
    p389: 8ca447323bc23635
    p390: ec1bbb45398a72cb
    p391: 206fb12a21713e45
    p392: c7c64771ae61a93b
    p393: cc4a293633190558
    p394: 9b525492ecd56478
    p395: 68fe6805280a9c48
    p396: d1024e098665114f
    p397: 4e82ad13feaf7117
    p398: cf48adfdb7d177f9
    p399: ffc08eb40b2353a8
    p400: c7687456764aa80f
    p401: 895b6abb099af6f5
    p402: 3381e0ed2519781d
    p403: 956590dd3611f7b7
    p404: 3a1bcd1330e3c8b6
    p405: c8424db82fae487b
    p406: 58146afbcc6ddbc3
    p407: 517d20653a78c05d
    p408: 3e23c29434897438
    p409: 51ce97a94b911e68
    p410: 0556247b1617c163
    p411: fb4e418ac3ede8ce
    p412: 7bd91d829d2dc043
    p413: d1e81afd8c97971e
    p414: 0d4a34ddcf0bd79e
    p415: 9366beccaf08878c
    p416: 1e29bbed8a0ff464
    p417: 838a1683d842680f
    p418: 64d2f3a4abd12519
    p419: 24ac4de75b51e970
    p420: b8e1dae2c133302f
    p421: a33e9f19876028e1
    p422: 33009dac9b16e188
    p423: 440b27a9891b3951
    p424: 648918736f5e112e
    p425: a677e80e571faa4c
    p426: c803e80b87a3d981
    p427: 64f080bafcd1c8d6
    p428: 37b5c4f960913090
    p429: 7f77a63ef462cbce
    p430: 95c54586672984bd
    p431: 36a93a314dd18379
    p432: 0984f06e54346f4f
    p433: d1bb078f703d2edb
    p434: 2b0842ca2272ea02
    p435: 0903c65f8ff14f1d
    p436: 3033eae7f0056cd0
    p437: 72e2defd037cd266
    p438: f7e1899a5dab5520
    p439: 9c8120c1fe8c09a6
    p440: 7800d3d0d2b7d49a
    p441: ed4299fd9fccc137
    p442: 2dc241d44665efaf
    p443: 6db403c6fb7e5918
    p444: db464b13f3bb9170
    p445: c528abd4066d8f30
    p446: 2d10db5bd6883ea0
    p447: 4a94ad2bd04da2b6
    p448: 7c0398af12d07270
    p449: b30f62e59f522089
    p450: 5033a033020ae2dd
    p451: 6a2b2162a1494278
    p452: 5e80615eba651622
    p453: 7724406fc0fc25b8
    p454: d5c57da3427f9182
    p455: e5b5a5559002f3aa
    p456: bb8a42a466338bf4
    p457: eb39d19dbe84bc02
    p458: 0f83a7e20903aba6
    p459: e21fcd0dbfe4b702
    p460: a805b183bc889354
    p461: 43dbec331c82df2c
    p462: 43821ec0fe807514
    p463: 7b32bb247c06cc94
    p464: 448ffceff72f6d04
    p465: af4889fa2d16a01c
    p466: 631ddec4fa000338
    p467: b78afc91fed1570e
    p468: 5c4cefb676b038ae
    p469: cdd2e7e315f9fe66
    p470: 4ff10e1f269328cb
    p471: 590b3d04565c283a
    p472: 3c68e01f9700f3d9
    p473: df00129aaefd63ee
    p474: 6df09107662ca15e
    p475: cde668ee832a835d
    p476: 6a81b31a0274c4fc
    p477: 0f0572d2b25924aa
    p478: 23ae52b279cc2a4c
    p479: aa9190daf163f519
    p480: de63ca85f756ad31
    p481: 5a070a5a080c0a09
    p482: cb11f4f621da8783
    p483: 5ddbb747761fd0ec
    p484: a57b8481c717d76c
    p485: 2af2b1ebcd8d5f04
    p486: 85bdb5db601de87d
    p487: ea7648516c2b3fc7
    p488: d9d945d88a95d19f
    p489: 6a72446577160bca
    p490: 3e44e3f5b83eb526
    p491: fc6479df03c4b14d
    p492: 1aa1ad0e316e9ccf
    p493: b365365127542065
    p494: fed234c1bb7194e7
    p495: ac9768fb898e8cef
    p496: 235afde07668466b
    p497: cb74e02a2d16c09e
    p498: 2e60ccdc23d8ce9e
    p499: 5f0a11fbde4b062a
    p500: d9f93149eccda9a4
    p501: 4812c3f1351c11d2
    p502: 0fc6cf30e34d378f
    p503: 56c8bfac6ee5f4b8
    p504: 4959d338b7f066e7
    p505: eb8dffb12827598b
    p506: a5aab4fa7946a979
    p507: 45ae292744ef07b2
    p508: 2fbac21d6dcb4180
    p509: ca567164ee7565af
    p510: 884a751397a2e560
    p511: 8a72358aea262a8f
    p512: 6d3290e7127a8470
    p513: 408364f99beab308
    p514: fca481b0fffd79cf
    p515: 318a5d7114559b59
    p516: 11d3a3f05482b81a
    p517: e04e9b560aaf5f78
    p518: 9871810f8280c9ba
    p519: e27286f050d2c19c
    p520: 51d1029c8d9fa6bf
    p521: face078b8fdb931e
    p522: d8c0925128328246
    p523: 099eea9ea71bd6bd
    p524: 81a3a9ffb94eaf7f
    p525: dabd5327ca883ee2
    p526: b344eb8ff8aa1d83
    p527: 9a0ceda47b4c7061
    p528: 15ab98210f61c1f5
    p529: 9e05e426899c81db
    p530: 7a7d99590f472d70
    p531: c923aaed3162e642
    p532: 7b48d7518d1796b6
    p533: 9fd182f3d31f2791
    p534: 18d135e62250d11f
    p535: e078ca5ef0802f1c
    p536: e0538578185610ca
    p537: c13a779fcd33fa8b
    p538: 8e4dece292d9bbbb
    p539: a8790e7e3d2ab3e5
    p540: 22f54ab0b65b8eab
    p541: aeba87ec4e604ed0
    p542: 85f8c9d217105270
    p543: 94acdf19ebd5ddba
    p544: f06f2f73425676db
    p545: c1b4b862e3c14bd5
    p546: f4e04029ded4fc53
    p547: 93689e812ebaf706
    p548: 54fb59bb869feb9a
    p549: bd6864045def0e50
    p550: 4b70187d761aed10
    p551: 2f521bf4a2b7373d
    p552: 8ad6d0817e55cee1
    p553: 49f3ad19fa0f7451
    p554: 0feea7052d1ffa4c
    p555: ee773484d0fb2b6b
    p556: 524f60d128fb4a97
    p557: 4fa4ba44fec78121
    p558: 63d10767306b697c
    p559: de80be04bb3472fe
    p560: 130d19ff89577322
    p561: 7e7ab467fdd9f63f
    p562: 84abf7e376e80e51
    p563: 3806b764c89f7996
    p564: ba8532e38d0ded27
    p565: 7c3a7a08b5491a21
    p566: 6e1f493ef1c6408e
    p567: 177e138f4126ff7e
    p568: 929e1bfa22a06ff8
    p569: d4f4065c4241f4a5
    p570: 65e096e188cb7771
    p571: f0a61af7f3be3931
    p572: 56847d955bba2c1a
    p573: 85e6daa703a2975c
    p574: 10054d2a4b0b7c47
    p575: 711cdfc2c34f0c55
    p576: a931aa3617091c53
    p577: 4198944adf40cbf5
    p578: 5444a96d56dfa9c7
    p579: 1407392a87f64cce
    p580: 199472112e11c808
    p581: c7f92d1a36501b3c
    p582: 02dfe0c07c46d902
    p583: 5ee914557b47491c
    p584: 4d6be2896731fe2e
    p585: 243fdd3f7e3ebccb
    p586: fbbde3922f1854a7
    p587: 3a9acc56bc845e8e
    p588: c436c37caa240483
    p589: 8f25b706afdac989
    p590: f84f87efd41f02c0
    p591: 87a2b807b4fcd9da
    p592: 8f8d912012ff422c
    p593: 29fca1e0741b1904
    p594: 190d220658461c36
    p595: 579238afa744f1e9
    p596: ca19095892d15cd5
    p597: 929d114bdca3e39d
    p598: 483ebe25a200be2a
    p599: f9909b86cea436e2
    p600: 425954f67e6464a6
    p601: cd5f84014bb8c1bc
    p602: 68938b5c7ccc4ebd
    p603: 82c9770b2f7b23c1
    p604: 87ca1ff9260b117a
    p605: 747c1e6693638123
    p606: 58cc7cce3f58579d
    p607: 3529f56e25d9180a
    p608: 7d5bc65b1c837578
    p609: 856d2acdc4e52729
    p610: b754696a5e7c36e3
    p611: adef5a6861267fec
    p612: 31244670e881085a
    p613: 5ec5dd6d10a6ab3f
    p614: 34dc69f0fb3003cd
    p615: e580dfa3fc9950fa
    p616: 24c086ead975b7e3
    p617: a3fdd0d89151823e
    p618: 8936a167cf19b01d
    p619: 6b89b65d89adabdf
    p620: 0d30d98d814ba05a
    p621: c46f0edf5aa331ba
    p622: db81d997ddd96b14
    p623: a406863ce8bddee8
    p624: ab67029733eccdbc
    p625: 594941e5055a35a3
    p626: e69430e10e36a906
    p627: ee779446e800384c
    p628: 7aa38e11ec6b1dc5
    p629: ca3847f260d5e0c6
    p630: edd14f57700e55d0
    p631: 148be9c34f036b2d
    p632: 0199da5c3d827b9f
    p633: 0b037fe723f1f5ac
    p634: 9bd02a3f62159dfa
    p635: 7826ce0610782fa2
    p636: 31c1219f2e7e98c7
    p637: 3bc7b93f6be6ec5d
    p638: 60c15c9a48617d6c
    p639: ef6e1e3691b52c28
    p640: a4208024ad9435ed
    p641: d583681b873bb45e
    p642: b12207185f78aed1
    p643: 50a367043e35cd25
    p644: 181d8a369b8bcf0d
    p645: b40a3d8205d2dadb
    p646: d6454d471bc8aa40
    p647: 1f78897496fffc76
    p648: d350a909938ebfeb
    p649: 4354bd553e398bd0
    p650: 1709cf3b16d46841
    p651: 165d401438d46ce9
    p652: 8dd770b6670b1a49
    p653: 6f4dbf884997a592
    p654: 72b1d03c4b51097d
    p655: 8f6605eafb5cbe81
    p656: 7004b3b455a212d7
    p657: d1ee091067c6d432
    p658: ff3e27a13b167e19
    p659: f95b32aefa497e0e
    p660: 537902e14fd0944d
    p661: df5eb0bbc7f7bc0e
    p662: 1add500fe550e44e
    p663: 39e0060c684870a4
    p664: 93f90493ab9049e4
    p665: d8af03f92e203f84
    p666: 596c03372bb92219
    p667: 90375ec756e6566d
    p668: 8c1a7b1fde59c10e
    p669: 3556288b0db61aca
    p670: 565cda313cde3b4a
    p671: ebc709cfd605e773
    p672: 1be5cf5f90b4f46d
    p673: d2d90b663be42a0e
    p674: 97541a21beff7792
    p675: f776eb9a07494be4
    p676: 6c55fc4f20cf12b4
    p677: bec33b1632c5e5b1
    p678: b7b05bc0731bbb63
    p679: dddb3d171d328ba0
    p680: 801235a5eb3df6fb
    p681: 47445d815ca338ec
    p682: 78bd1ff2605367db
    p683: 35096aa03965c228
    p684: 453010fc9d6e3483
    p685: 7af6ba26a76b25e7
    p686: 0852b156f0870a95
    p687: 0fce8b4b33e9ccbf
    p688: 3c4428974610473a
    p689: b62e2a75b6e30243
    p690: 4407f918caa59014
    p691: c923b6039c0a9e8b
    p692: c27a0ba8757eb02a
    p693: ef891e05094b8110
    p694: d1f0ed30f02c7210
    p695: 255c65368f5de971
    p696: cb1aa8845677ad63
    p697: 3db4053ec589d2bf
    p698: 6a2ad626016e13b9
    p699: 6a385fb62f698e8d
    p700: 5b092666daf22f7b
    p701: 326cbd04ad7e9dc8
    p702: 978c2338804475c2
    p703: 0fa2b9f07e0fa111
    p704: d0ffd1976c2deea7
    p705: 7ec2df35334cc8f3
    p706: 5e69e23d7760998e
    p707: 11c879f53ff4b379
    p708: 2b76d92136a38259
    p709: 1671e86e5e3f0a85
    p710: dc9f4d366a648425
    p711: a26f32bf4c491d34
    p712: 9e5d644137c5d386
    p713: a35947a322a2485c
    p714: cb1678c44df464c6
    p715: 2c1e3bd976f0d085
    p716: 250d4b8af318d4b7
    p717: d3ba63464124dde0
    p718: c601e264f8a9ed5a
    p719: e6b56b8eeb0f7a34
    p720: e18b58d85f645afe
    p721: fd6cbe17af02251e
    p722: d509e3ba35560d07
    p723: 054b3ba1c1cc1ab7
    p724: 26ddf2959fab1715
    p725: c261a60d623ef50c
    p726: 98fc0f277167ad7d
    p727: c7e74ea49086fa98
    p728: e55471d86efeb4e8
    p729: 6f94183123eb2d71
    p730: aaab39cd7e6852bc
    p731: 958595a8cfd94567
    p732: 59ed4b71ea70823b
    p733: 20e47bfe49df8f96
    p734: 9a59abda92c30e8a
    p735: 1b3dd436a2143c12
    p736: dbcdbe7e25515aa8
    p737: ce5aad69a4310665
    p738: 4b3ff16a73577d13
    p739: 79909ad6208d5ecd
    p740: 5b2543f931ba6189
    p741: 61ac0a3b19a39997
    p742: 560b68448354a98c
    p743: f8c5e566a1aa0870
    p744: 0080dc3526800119
    p745: 982d66d10d8df133
    p746: acdde212b73daef7
    p747: ef65851a493f196f
    p748: 502392238d1fec37
    p749: 61d222654dcac8d9
    p750: 7a709c249a3b0fa1
    p751: 2344813d1dea741c
    p752: 77a3d69cbbb4c50f
    p753: 6d4fa734653d7f40
    p754: cd6d4e10af4f9fce
    p755: 7487da005379665e
    p756: 396efb6b86d57d6f
    p757: e95b8a59758a9246
    p758: 7f7c28753ddf71df
    p759: 902a2d5bb25c9c01
    p760: 54128f4800aa0d45
    p761: 6d275b650c31f64d
    p762: 2b422182f91c4f21
    p763: cbbd54ca2188b0c9
    p764: 76c422f8a307ab9b
    p765: 18d246725699fffe
    p766: f1d1c67b7b04e11e
    p767: e4392a91b560fcb0
    p768: 53ba19757bc39775
    p769: 67a82129df822549
    p770: 1ee0a4e64ca239c9
    p771: e8e4217cf5216552
    p772: 8e930497a9498808
    p773: 99659e1ce2e2ed2d
    p774: bca3fc02309fe1cf
    p775: 5c032154dbdd4693
    p776: a69f836559c74419
    p777: ac9756af801f77b0
    p778: a87f1def25830b37
    p779: 67b4efdadd7ff379
    p780: 578facae14220389
    p781: 7fabda974ee8ba8f
    p782: c8a846ed7dfbd6c2
    p783: 0f8f34f572155962
    p784: 59982938911ee931
    p785: 200faa58be68fe4d
    p786: 3d4cb74b1cd96ec3
    p787: 861fe4c1701f1a69
    p788: b741e3c2c2ea3552
    p789: 6add445bfe56ff41
    p790: b75a66280cfa9703
    p791: 24166cba2e7bb343
    p792: 903bd398880a55c6
    p793: 61862c0bcc5ab0da
    p794: 7e724ed47080242a
    p795: 03aeeb1eea175678
    p796: a8a81cb79ebc4530
    p797: 83183d4f11b10c7c
    p798: ecfcaed61f749d43
    p799: 6cc56f6e6d1c1421
    p800: 466dbe5e95d25fc7
    p801: 63143acba959fd52
    p802: c5d049d6cda85dbb
    p803: 87b4afdab3f8c3fc
    p804: 2cf80b73815394a3
    p805: c0eeee0e6a076262
    p806: e4f7dd1fe16dc652
    p807: 755411f8c499209d
    p808: e0e2ab1a4a4f327a
    p809: b7fbfc41723156bb
    p810: cb70c2609f390dc6
    p811: 5b6fd1d1ecbe4008
    p812: 411befba1ce53f24
    p813: 292369954de970d8
    p814: 90a0872e3f2082c6
    p815: b5a2abfc0fe1d2a6
    p816: 13d8005ac062e05c
    p817: b9955305ce2fd85f
    p818: 69bcf9200c8c16d9
    p819: 19b467bff093074b
    p820: e391292df8585310
    p821: 2839ffb65357721f
    p822: 6dcd876edb5d24ad
    p823: 1530b93d45efdfaf
    p824: cdcdc3d25e9d5468
    p825: 5a659c7083c06d5d
    p826: e45af1dbc329ed4a
    p827: 7db64fe1288697e1
    p828: f8daee5f6a919044
    p829: e2c326760d78aa81
    p830: e2ffdb7c1a62c793
    p831: 668a4983e8c0c52d
    p832: 9963242fc13a8e1c
    p833: 8449b032ae4ad5ee
    p834: 33851afc266fd9af
    p835: 424b48ad6ba7d3b3
    p836: f85dbb109f888e21
    p837: ce73a79b2b53fa7e
    p838: 1feb0773ea0bb3f2
    p839: 3fd96631e2c2a9f5
    p840: 59dcc3aaa8b09fc9
    p841: 4d39c8ca5f081128
    p842: 6deb354d90a1880e
    p843: a3741b969a867eb4
    p844: a3979f39f1dc29c9
    p845: 53b148660f24a9ef
    p846: 5bb4cd8e27347b96
    p847: dfbceb77a8bc8d39
    p848: eb306ab1c43f63de
    p849: 69640ae21c6b5049
    p850: 5c961804f38242e8
    p851: c4ec94ded1fdcdb6
    p852: 1ebc1c3441a4d111
    p853: 5a4e50c57b05259f
    p854: 66b4b4dce95d8355
    p855: 204616eb594d26da
    p856: 65b57954eff75b57
    p857: 543d7ac21431f780
    p858: e09e53935ea02a92
    p859: 7e70add9f5590419
    p860: 815547911dcd7120
    p861: 05ae5b2534889043
    p862: eea24865d0edd0b1
    p863: 83b8fe7a309af921
    p864: febc000c5d3919c9
    p865: ed145e35819a510a
    p866: f71297fd89999b34
    p867: 4dec53d0dd151eb4
    p868: 5f00732a2df6df45
    p869: 039a2f3f69ba1bcc
    p870: f16ee6e9e0125ab8
    p871: 89cba02e7c76fcf5
    p872: 1585f9a136028891
    p873: ecfee4fadf5215e6
    p874: a4ec81718954d30b
    p875: 37611a1040d6cb5f
    p876: f47c0321014988c7
    p877: 66c4f6b80c188fd6
    p878: 97d961e4fd32705a
    p879: 23fae65866395d2e
    p880: 6fd402e00b320fa4
    p881: fa59d5c579e30de8
    p882: 85eadc021ea60a14
    p883: c580d4ab38ce00ac
    p884: cd27f928925f28dc
    p885: 6e34f396c484ee37
    p886: 25816822c228900e
    p887: 8ea32474849a9ceb
    p888: 9546a79a3a127f35
    p889: fb4ce44d96d395fe
    p890: 7a09edbed42fc1b8
    p891: 042b51451251ea0b
    p892: ba68ae6ae13fb4b5
    p893: 55ccf93ef332c8d3
    p894: 2e826033a702b6f0
    p895: e5ade8241d2de090
    p896: ff044dc2a6794c09
    p897: 3e08561eec72c9c2
    p898: 2510c3a0159ceab5
    p899: 0edc32c29f27fbdd
    p900: 68ce793baaad8269
    p901: 61122fdc57012048
    p902: 8bbb70cdf8ab3341
    p903: 58ba69d8fb1aeec1
    p904: 4039646c61da68b0
    p905: d289b1832fe264bf
    p906: 699386d1bb58397b
    p907: 900bdccf97e3a1a1
    p908: d25aab4a394a4054
    p909: a2bb03edf1497080
    p910: b84f5336d6c82913
    p911: 27658904cf3ff313
    p912: 2a674178fe9bc7c0
    p913: 016b6a449fa7850f
    p914: d8cbc2be6bfbbdda
    p915: a2754b573b22fb26
    p916: 5dd7fa1ad9a1ea1b
    p917: 1534f048844c3999
    p918: df3e0efc6433672e
    p919: cc4fc5bc67bb0fb5
    p920: 26530d8fc1d62a2e
    p921: 436cb57c6f4e0e14
    p922: 5813327c13c0bf69
    p923: f04776de6d293e2e
    p924: 91a5f251662e329b
    p925: c93d5199619c6c85
    p926: acd264c3eb4c31c1
    p927: 823a88e4b367d5da
    p928: d27ff5ae3ecda2ca
    p929: 5d23ee3fcdaf3430
    p930: 6a9e3d19c122e219
    p931: f467667aaff683f1
    p932: 5a7bc8d56e888598
    p933: dfafe956fe168797
    p934: ae28c72aef53fd18
    p935: 0e5ac81db3f5ccd7
    p936: 70b113a554ab16b6
    p937: 0e2530cd83297279
    p938: 84ce1dbf3aac7874
    p939: a91c19198046d4d4
    p940: 21ef51bab05e4adc
    p941: b69a9efe15f89578
    p942: 22cb5610238ac7f1
    p943: 1042a8d684d9100e
    p944: 118c03a0bb2bb179
    p945: a89066190aeb5caa
    p946: eab5cdd1ff72f5a4
    p947: 200a0dfbea977ce9
    p948: 1d0b1fb5c26eacc3
    p949: 10a972f9d4f51870
    p950: b239c94dc6eb79b9
    p951: 8a83d17ff786fcfd
    p952: 7f8ef241b168aba3
    p953: 24b554bb7ad3a884
    p954: bb093a693ea54aaa
    p955: 800e36d71bdfcd5d
    p956: 980f8c87fcf486f4
    p957: 2180c1dcc6af1c86
    p958: de68d5e602a1fbdc
    p959: 1476ef5ecad18568
    p960: 91448a3dea93f8ed
    p961: 030eb5d970b3d40d
    p962: 51e5f3a4c9272eed
    p963: a722d229f70a5c50
    p964: 66190cf5b179937a
    p965: 1379ee864e440355
    p966: 0de1341840e5a464
    p967: ea0f0ab36ffefb48
    p968: ac3d129d199c52ae
    p969: bb767550321eaf05
    p970: e815ad6d31cc0010
    p971: a6aaa5108c47ed13
    p972: 8bb9345a636dbd84
    p973: 259b1acd7537724e
    p974: 67ec0ade2ea059f5
    p975: 97479eca2a892b2c
    p976: bdffa0d044a844aa
    p977: 82b69d450620c926
    p978: f98013df54cda36d
    p979: e4cf8545e4f97dc5
    p980: 966eb7f2918cb9cb
    p981: 18c10af57a94b1a9
    p982: cc749ceb9a8fcbf4
    p983: c387d148aa87b24c
    p984: 91c2084a751f97b6
    p985: f2460aa1ddc06f3a
    p986: 9920368905460c58
    p987: 86523c7db9bdc3a0
    p988: 588f6f9bc7e35e1c
    p989: 4a35f5e708987a22
    p990: 9986ae8fec2a777d
    p991: e7b0376b9c15ad29
    p992: fb11764dc252ab9d
    p993: 0fc2029b88518a04
    p994: 2bddb2b715a1e26a
    p995: 8f110af4573a01ff
    p996: 436fefe70feb9818
    p997: 0edb2acf60753a54
    p998: 6d091cd84c92d5c1
    p999: 0c97ca79e2a5aeac
    p1000: 04d5b224c4a494ab
    p1001: 3a1c3aec94babc01
    p1002: 8094a41241c2dcc6
    p1003: 992cd91b36a198be
    p1004: 5e9cc4d5c0758d0f
    p1005: da2fbdd3c9d75139
    p1006: 8b15cc5187dcc999
    p1007: 1bbb5fda0a6bee64
    p1008: e23c36a6d31315d6
    p1009: 7530e8c43f326d81
    p1010: 8e04404aec183444
    p1011: 6d67a617e0aa2625
    p1012: 7c086cd50a11c959
    p1013: 9631c1ca6b66205e
    p1014: 6f887d50c1c72c45
    p1015: f4b04455e1ce7bf4
    p1016: ceb5abe0a69b784a
    p1017: 6068cdbccbb92954
    p1018: 03203819bc5587ca
    p1019: fd6a03c1ca0ee7d7
    p1020: 922a3c009c94353e
    p1021: 83fc1073ebbe603f
    p1022: 7c9c007f3b11b12e
    p1023: e3882156dd4d5dc7
    p1024: 1af969e4ed208ef2
    p1025: 82efc9845f37560d
    p1026: 8607ea1ec88d92ef
  smollm2-135m/long/published-256:
    input: 612cb29aa9ae26b2
    ids: 6403 1980 253 655
    embed: 789d669cf633a193
    ln1: cd32f3412a1e9130
    q_proj: 1416a8cf78000e76
    k_proj: 291879cf284aeab1
    v_proj: a93cf3cb0c2ca0e4
    q_rope: 6116410a674d7e10
    k_rope: 6112ad1256ef8e99
    scores: 07b9e9c578beb638
    probs: 3d7d029b9818fe36
    attn_out: c98734d28f8fa485
    o_proj: 2f99d36c00351a49
    resid_attn: f892bc3ebf8b10b3
    ln2: ce5f4b0327b19f55
    gate_proj: 3cd9db1b95561220
    up_proj: 6d4bd9c165f49573
    mlp_act: 58f41ed6dde8ef43
    down_proj: 7c317b3f3eb4754a
    resid_mlp: 1a80281ccb1fcea9
    final_norm: 61615bacb903146d
    logits: 6492ccda9c7c3043
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: 8db61ff6947476c0
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351 874 1564 28 564 1041 3683 982 457 800 9173 288 1238 351 30 1963 1194 28 874 2910 3783 874 338 1041 856 685 288 253 1767 1379 1217 253 476 11980 18 288 835 725 1495 284 1438 253 3743 30 14176 436 8916 288 685 17 198 198 43490 506 2910 5192 338 1041 736 325 3229 874 563 260 905 284 638 288 325 253 1123 3289 288 2573 30 2306 736 597 325 1380 563 896 2355 284 638 502 2330 1592 30 14176 436 588 8916 288 835 17 198 198 1653 14176 2841 288 835 28 1041 7062 338 634 282 874 2428 592 441 347 1123 418 4464 351 874 347 1041 436 30 2306 3413 874 2910 1701 338 436 28 284 1041 3485 338 2406 701 1326 982 820 1683 351 971 550 30 1848 506 1701 1041 436 1380 563 11347 284 11414 30 198 198 2705 1194 28 979 4464 351 874 2428 28 14176 3680 253 1528 282 3081 617 592 4464 351 253 10976 1076 30 2306 3413 874 2910 732 502 592 2567 28 284 1041 3485 338 502 592 4464 7771 30 14176 436 11869 975 1041 761 2093 4944 351 253 10976 1092 30 198 198 18 1780 359 346 2567 4817 3413 14176 30 198 198 18 57 5248 4464 7771 1627 874 2910 12028 30 476 57 5248 3396 288 325
    argmax: 3b58d24cad757b7d72c1720674879208e51e6aef2f698b33017d701a087a5ec8
    witness: 8824a22600faa57bcee3a00c8139f4ee3ddc4d1be3188ec1426aa596c3515cc2
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
    p19: 840890a014adc506
    p20: 179ec267d337d77d
    p21: a94e1e8fae6bc36e
    p22: 2847103ee3b74586
    p23: 47b0896694f710ee
    p24: 18759c678e5f21de
    p25: 08ec439d4d8b6a2e
    p26: 442967cd3b09e729
    p27: a112c58a3f01b7e6
    p28: df721f2ae507de86
    p29: 5109c21e1ce0d1fc
    p30: d095bdf8790d18bd
    p31: 6cf564cabe4e0709
    p32: d961af146f8019ed
    p33: 8be42731f554a276
    p34: 4d0372286dfd9c15
    p35: 865b3fe0d237b9d9
    p36: f5dc63e40ae42a3c
    p37: 5d2e62ec62a08a25
    p38: 89971e076f1f2831
    p39: d011ec17dc1eeee6
    p40: 6452b769d91715ce
    p41: 50d4111dcb88e9e2
    p42: fd8ecf65cc933ab4
    p43: de3ecbb5fe8b1e0d
    p44: 523011ef0b628741
    p45: a72b006ad88429bb
    p46: c1181e596af6207b
    p47: 1d55c4f34ecb7b7d
    p48: d74e66ae5e01ec35
    p49: 4e63f4ae6370847c
    p50: 9ab3491118f6b8fc
    p51: 7a637a52fe7be30e
    p52: cad5c61fd12ade63
    p53: 1b0ef7bf56335671
    p54: 69dc4ba8f449fca5
    p55: c632cd57b064aa6d
    p56: 95b6443b1590759c
    p57: ee4e32797899e318
    p58: f2a2a733216ddab4
    p59: 3a68030806c0d255
    p60: c29c693fc669fca1
    p61: 12cfc74206a17bf2
    p62: 7ea86afd473ea444
    p63: b90dac4a67ca2450
    p64: 6a4d22ff0ae3ff86
    p65: 9f3d86e0bf0b52ec
    p66: 1af25cd2ed05d0e9
    p67: fcc1467cad2fe3df
    p68: 9fa0dfb1c8cb076e
    p69: ce00171f5dda3ce3
    p70: d733d92b498219b2
    p71: 0a96bd8c10ea5ebf
    p72: 1122c06e643fdf52
    p73: 97c72d4601f390c8
    p74: f7135a9d45f46674
    p75: 5d0617ec73e159d5
    p76: 03f37f4a1786a284
    p77: 141f4a1a30ae9c94
    p78: bfd7f3d3b87b004a
    p79: e3762a82d5b69874
    p80: 083fca5eab671276
    p81: ece56b65533ccb6b
    p82: 1a2427ebe0efbef2
    p83: 30f7e97e305e917d
    p84: 2712542763e17e15
    p85: 0bd53fca9baf72cd
    p86: 4f86cc7a4a509753
    p87: 4a0e65a066337bf2
    p88: 6f62660f176a37f3
    p89: deccd19e83588e84
    p90: d8f018f1679f4bab
    p91: 3e607ede46fea30b
    p92: 936ae63217775440
    p93: 34c99284903ca27c
    p94: c3bb6f83e346a7a9
    p95: aaf6d5a3f0bfc52a
    p96: 545a247792264ef3
    p97: dcf87662a723a035
    p98: 75c6756ff9e7ee53
    p99: 4cddf49f0d09e546
    p100: 841d013909171360
    p101: 153c5c463e370d27
    p102: 6d66d76c5ee22923
    p103: 5e538fe64d10948b
    p104: c8e75a5d2ac4c64c
    p105: af03628bf634c593
    p106: 2ac9045e360b1508
    p107: 0cecf34a5119f38b
    p108: d1432ceea01f00f5
    p109: a5c0681f5b520caa
    p110: 0e6eec4c6f444eee
    p111: e8fce2acfd2b20c4
    p112: 55e8a43ce243a2ab
    p113: fa3f72d71b332a22
    p114: 80555635594de90c
    p115: f60badbf7b6dde10
    p116: 157cbcef840003cb
    p117: ae43722fdc35b3f0
    p118: f7b023b774c20d90
    p119: 606287144ee0d836
    p120: 3e750f038ebb7780
    p121: 3bcd32481afa484a
    p122: fb7a9656dba691a5
    p123: 57c22b4775152b71
    p124: 3222618b3c28964d
    p125: b2d10936649bab23
    p126: c441a045ce4763a3
    p127: cf1e6cbf8ab9c598
    p128: b9f043c6dc391b4c
    p129: d326df470162b6cb
    p130: edd3163013b11a66
    p131: b828d425cebcd09f
    p132: 44675f46dfd85aa8
    p133: e49853a8cb81b527
    p134: 6a6d42906b195ce3
    p135: 6789309a2d3dfa7f
    p136: cc8da08a70d50f2e
    p137: 5a9ef171d3edd621
    p138: be0a7141751a3d8f
    p139: 40ff5c64e9d0d307
    p140: b4ab1bee213a6c31
    p141: bb862a0380271b74
    p142: 17b19c9354c8284f
    p143: ac9be168d3147e13
    p144: 3025ca0b30f5576b
    p145: ec12215a7cf50d38
    p146: 66029363f3cebab6
    p147: 30d09f2d126c9a12
    p148: d7496bc233ca4f01
    p149: 351ce026aaec69ec
    p150: 462d046273ad7b12
    p151: 3d9ee49022c3cd31
    p152: 2864a2585a1e5e09
    p153: 7d81e0ab1f73d80e
    p154: 51ae145f63b40b4d
    p155: 7fb7ed7815c94f60
    p156: 286eb5b4ddba16f8
    p157: 02d1bdf319b11cbb
    p158: 7936d9c109d8b5a6
    p159: bf3e8fa39e451211
    p160: 8e40283f0028787e
    p161: 5203df46c8d8040d
    p162: 7d2bcb3366c79714
    p163: a733d933c0829a7d
    p164: b7f1be082571598d
    p165: 9de2df993bcb4ced
    p166: f3c00aebc69b2190
    p167: c7fcd18010605751
    p168: c97a0f4c42716919
    p169: f2ad7f7b40bfa527
    p170: c8149f877cebd0f9
    p171: 8b1252ad4c8b8f37
    p172: 7ee13dd9da5de99c
    p173: 311de18367dcc26c
    p174: 90134c30a4b22e5c
    p175: c32ecdbec67a0cb7
    p176: c202547e5e6eb220
    p177: 7958187dbd7968b3
    p178: 9d4e2a6e6f787aaf
    p179: 9d562175d0ceb492
    p180: eefb7e144900da4a
    p181: 6314417941df5db6
    p182: f1544a1a7436b069
    p183: 50aff0c5beec6bfd
    p184: c2525dedf157efc8
    p185: 028aa029e2027702
    p186: eeb3150d9e908b91
    p187: 90b2ba2f7c6ff184
    p188: 83e69e540e6b40c8
    p189: 97657efbb5e5e735
    p190: 158065c83ac81ad5
    p191: 876e500f27882939
    p192: 0ae1a82f59c58e54
    p193: d5d4a27433d374d7
    p194: 640ffc75a1cf40ae
    p195: f49c95fba4ce0abb
    p196: 4d6d4e1282872997
    p197: eefc74bad64c1668
    p198: 254bfc93910966a1
    p199: cd4225dab8dcbbc4
    p200: 7eb6cf981d80fa27
    p201: 1b73d408ba486b92
    p202: 778e7008c1a6ab93
    p203: c7b2c6fa13baf904
    p204: 6177af6e87a69000
    p205: 0b36c44b3d69cc53
    p206: f52bb71643c3a836
    p207: 0771f3ca335731d1
    p208: 4792211d7c095bcc
    p209: 60aa0d1af38181d9
    p210: 351c81e87f3dfb0f
    p211: 09291cfb89bdf234
    p212: 5f3ab31409046669
    p213: 281365892b273b6e
    p214: fce02912c26acffa
    p215: 2c0fbd4b87457b3f
    p216: 6343920b150ab663
    p217: b258c1b3f535b83d
    p218: dcfe3a9a435867de
    p219: 11f9159ae663add6
    p220: 4c34545e980dff22
    p221: 4e582789ead7a681
    p222: b9d4c5c1975981d2
    p223: 5b0fe09f987dccdf
    p224: 1e4a97fa652c2d49
    p225: e47e69b892f6d7f9
    p226: dcc7d5df3ddf9a41
    p227: d89389535ed83d80
    p228: 9098f6c6850cca0f
    p229: 8847220ab30aee75
    p230: 64aac478a6aed10f
    p231: 1afdef2108b24909
    p232: 6c1cf328dcdd6774
    p233: d4018be66d2524c4
    p234: 2410ca3215b97305
    p235: 72d291296a9dc1e6
    p236: 099e102b428d821b
    p237: be8719a8abbdced2
    p238: d907f092c925c991
    p239: 93d52123be21f9c6
    p240: 1176097fe0d162f2
    p241: 0158638259a82068
    p242: e1ac01eae1d03b81
    p243: 13713fda92b7b6dc
    p244: f853b371cc936f71
    p245: 34318007460acb65
    p246: c4da4c0c30867d4f
    p247: df773f00d29c2669
    p248: 3628cb447b43a1ec
    p249: df0ee784b8f0934c
    p250: 38b8a971c8e7cfd0
    p251: 8427ec3ee9583476
    p252: 7cb4aae4b1ccc29d
    p253: cb5182cb24da139a
    p254: 11e02ef7e0b2a5d0
    p255: d2c11cf57f6d0ff3
    p256: 38e8220746551461
    p257: 443227eff2d7b95e
    p258: e1f1d1b051de7c40
  smollm2-135m/normative:
    input: 5531a386c1e3e058
    ids: 6403 1980 253 655
    embed: 92ee7ea98dfd079d
    ln1: 37186dad69073a47
    q_proj: 53c062ef7be29cbf
    k_proj: d4e9e39767adbd05
    v_proj: 1c55687b42b234a8
    q_rope: b81dfcebc2e7876f
    k_rope: cb50148daee87975
    scores: e4a7d99d88bdccee
    probs: 84dbeb210c851823
    attn_out: 723d09d77a33bfec
    o_proj: 2299c29dc54fd846
    resid_attn: 17ce1c93e88389b8
    ln2: ba99f9716825a9a7
    gate_proj: a8d365f1ad090c60
    up_proj: 6332d37ccaffdb6b
    mlp_act: a9fb5b1899bc79cc
    down_proj: a06eeb9a7cbaf80d
    resid_mlp: 2ae63ab8cd8e4927
    final_norm: 7a7a750c40c8328e
    logits: 9f168c021942c7fc
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: e6a3cb821da56636
    generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351
    argmax: 0b9c8f3ac90d0b9cd5f1719ac327dca1fc639fd87468305fccebbe3d56f67aff
    witness: d82743059d1db929e710236fe4ec37f89e6f932524801345a006980f7c3cc9df
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 7e6c70d9c74f2431
    p5: 5d8a104489bbcd5c
    p6: 66905d6df7877bc9
    p7: 540c55b7e98f7131
    p8: 618e4bac8941973c
    p9: cf65e7e4af30083c
    p10: 26d5ad5dfbf30d15
    p11: d9c566357afc5cde
    p12: 22b579ef1ee7219d
    p13: dc91ea53280abef7
    p14: 1f803dbda44f368a
    p15: 3f29305721fd41c7
    p16: 0c9350d1d777dfd8
    p17: 6cc38dfd0fc95964
    p18: 3c5472eced2e7833
  smollm2-135m/one-token:
    input: 8d5d4b6ce50a90ea
    ids: '504'
    embed: 44e984e66b10193f
    ln1: 19c43de1f1794ace
    q_proj: c0f3f745e600d9b4
    k_proj: 6ff20a9037c46030
    v_proj: 9eb8c5b9740b4d8d
    q_rope: 0ce45b2f61c38168
    k_rope: fc5d21b7c3c8d988
    scores: c4a79fa3988a0b08
    probs: 28741e2fcf6dc67c
    attn_out: 317cce339532c1c0
    o_proj: a0d101bf1bf3c78c
    resid_attn: de0a7e3c4f487046
    ln2: 2f9ca3f952dc9629
    gate_proj: 24d545cc2138bfcf
    up_proj: 3da1e0290c583a47
    mlp_act: fb16a4f3903ddf63
    down_proj: 32530b0627e92d91
    resid_mlp: f2973149af618497
    final_norm: 4c53f5dd7bce6956
    logits: 6db78bbe85a4c758
    first_layer: embed=ae5300 ln1=18f080 q_proj=d707e1 k_proj=dda90a v_proj=38193c q_rope=d707e1 k_rope=dda90a scores=fa145e probs=6f6164 attn_out=0fca87 o_proj=ea8513 resid_attn=fdb896 ln2=c36288 gate_proj=32539d up_proj=b26eaa mlp_act=a87f5c down_proj=e9b3f0 resid_mlp=3e3a20
    step_logits: 6db78bbe85a4c758
    generated: 808 2775 288 536 314
    argmax: d142389835048666a4997c78fb9c281c7863701737b26b49025bbab2347b8786
    witness: 3e7ae70fb84af2120160ff3862db76ce7d373fea06c6ae37b9b54d0b038e5175
    p0: 1d7e84f3b8d655ca
    p1: 7ffb510b2691dcc2
    p2: daf1ead5d70c00e2
    p3: e128632f59043829
    p4: f44ab71006f8922b
  smollm2-135m/paragraph:
    input: 870a985dc0ecbbb6
    ids: 504 40061 282 260 33059 30324 260 24224 971 9053 28 8376 260 9191 1637 28 37528 260 47800 28 284 4150 260 1215 282 260 3947 281 253 1863 338 14938 1745 736
    embed: ff08f11fb5131f44
    ln1: 02b58accb7ad4791
    q_proj: d141f4abf4d5a123
    k_proj: 1e1712879e970030
    v_proj: 54aad0b04d691003
    q_rope: b040d95a974e6187
    k_rope: 2ece0f490a6f3235
    scores: 42fc65df0617cc17
    probs: 1e96a857e7f83dba
    attn_out: a582e8e3bbbfa6d9
    o_proj: b29dc29fdaac7990
    resid_attn: 1ce530a5c935f58d
    ln2: cf14348745bd6a6d
    gate_proj: 7b5e52f380bb224f
    up_proj: d46087075e8fc48d
    mlp_act: c51f0d58b90ff4c3
    down_proj: bdf0a78e4697289d
    resid_mlp: 580dc7c4f0c9e109
    final_norm: c4170eaa25669327
    logits: c2a9b86d560a96f6
    first_layer: embed=c47b11 ln1=a1e3cd q_proj=e60ee8 k_proj=b614a5 v_proj=6afb7b q_rope=efd143 k_rope=4ca388 scores=f7c7de probs=d320fa attn_out=b672cb o_proj=f94456 resid_attn=1e221a ln2=0234c0 gate_proj=950705 up_proj=339bf2 mlp_act=a6a5ba down_proj=f551d8 resid_mlp=25027f
    step_logits: b218355b61e6d3ff
    generated: 1012 30 198 198
    argmax: a20c3be9837f33bb6839dac5339d0074c0b571e2f00179787059ea93513df422
    witness: a76ac09b8ff535fd7e52616c12b68cc0a59a2b94e63aeadd1b10c8564bdd2c28
    p0: 1d7e84f3b8d655ca
    p1: 48b5766fb69ecf51
    p2: 2c530dc037fd7c34
    p3: ccfa5ecd95fe0e53
    p4: 1261a535235f09e7
    p5: f473c2708121af94
    p6: 399f03a998a998c0
    p7: 6d8992fb6a7e831c
    p8: d906070687e62a9c
    p9: 7048d18bd34937b7
    p10: a7a26b8778d82b22
    p11: b72b249b6ee86d3e
    p12: 78f6c1dae80b696f
    p13: fffb754f18c6d6b8
    p14: bf41d0d149e78553
    p15: c8b9f8bbaaeee1ab
    p16: 12b64248e5ac838e
    p17: 06800b79f7776599
    p18: 5770a00bb45a36f3
    p19: f763de835046564b
    p20: 1da6bd1fe3450e29
    p21: 120e6928376b4048
    p22: 17b3a23d25d59a1d
    p23: 752481dd9a588851
    p24: 6b9cd33daf354691
    p25: 2ebc1aadf8c49de3
    p26: ca8030f06faa5ce3
    p27: 9159fa65f4040117
    p28: 3e4514ed5bb9b8b6
    p29: d35dd360cb7a79bc
    p30: b53ada66720114e9
    p31: a28fc0409579b933
    p32: c3eccb32c81bcc95
    p33: 83df4f37ded7c3e6
    p34: d614dfb3fdd71a21
    p35: 17247a3f144cd8af
    p36: aae865dc6395edfa
  smollm2-135m/repetition:
    input: 3bf487bb10813656
    ids: 4607 787 787 787 787
    embed: 085f8d3806893adc
    ln1: c83b404e2601a4fa
    q_proj: 6ae4e0a386545f6c
    k_proj: d24913c8cd9f11e1
    v_proj: e7b64a8c5cb866a0
    q_rope: 41b519959a1fbfc5
    k_rope: e65d23533a9979bc
    scores: 5727d15cec12d68e
    probs: 0e3808b7c671988c
    attn_out: 539c9b1bc31e448c
    o_proj: a61c82e3b8c1221b
    resid_attn: ef3961c1a8e63645
    ln2: 07d622329855ea39
    gate_proj: 31ae29076265d005
    up_proj: ab993579ced7ec5a
    mlp_act: 188f4002467a91b4
    down_proj: 3ef0986a3407c04b
    resid_mlp: ef30cb89fa64a001
    final_norm: 64698fb5f6d83220
    logits: a6aac21bba5bfc77
    first_layer: embed=a29ca2 ln1=88e885 q_proj=0dab72 k_proj=f73c2d v_proj=31ecde q_rope=803e04 k_rope=172f45 scores=af8810 probs=e3b1bd attn_out=c86729 o_proj=34f1f5 resid_attn=d00001 ln2=a20162 gate_proj=bd8337 up_proj=33e296 mlp_act=d7dc72 down_proj=49befb resid_mlp=f49c33
    step_logits: 8ecfec1927ebf333
    generated: 787 787 787 787 787
    argmax: c089b9d51a1c1ed6b7951a73ccc23750b22600e43f803d2724e7a1de589a667b
    witness: 0a9b08a3037181a6ca1b79e572cb86297fb96c823ba7d57a5c576eaf10567e69
    p0: 7bf60e0ed64dcd19
    p1: a07df6ca42272edd
    p2: 36682f5a61e06371
    p3: 0197366b7ec84a25
    p4: 607abaa23ed6d54d
    p5: e2f51e1ac7838d84
    p6: 32a09a045167a8d3
    p7: 70920e3bb49d93d1
    p8: a7d5d7d6b84abee0
  smollm2-135m/sampled:
    input: f8ba8097b8236a5c
    ids: 6403 1980 253 655
    embed: 86ad7d7942fe5f4d
    ln1: d35092b84eb69790
    q_proj: 32a833f1c79fe308
    k_proj: d53babd4cd1841b6
    v_proj: d43f1e2d929bcb1e
    q_rope: 2ff393372d6cf3c9
    k_rope: afb20be7fd978259
    scores: 914e1189e7ec49cb
    probs: c5de87fd071ad05d
    attn_out: 2d5a5dc8b1fd7d8c
    o_proj: d071a6d33e4573a0
    resid_attn: 6505a566ac8d443d
    ln2: 9c95070eacabf3b5
    gate_proj: 92e81d3b083f69a8
    up_proj: 668527a052458355
    mlp_act: f58c763d7d686e09
    down_proj: ce8002e1df2266e2
    resid_mlp: 94f347c1853f5329
    final_norm: 2439af34b4c222df
    logits: f4890f69aeb529c9
    first_layer: embed=ac2716 ln1=6a1085 q_proj=bdd2c7 k_proj=f8af61 v_proj=e07a30 q_rope=832234 k_rope=0b00a9 scores=1cc86f probs=4fcbd6 attn_out=e1bc36 o_proj=c16085 resid_attn=73e710 ln2=7b19f6 gate_proj=44f7b1 up_proj=20c6de mlp_act=934ac1 down_proj=05c5c7 resid_mlp=552411
    step_logits: 97b2535f9adceb6f
    generated: 281 253 19533 2654 3150 28 665 436
    argmax: 246ebbc6cffd7c3e62a1d21580dd412b00b5d52be8a4c29ca557b94972b55e99
    witness: de5158abe7f67b74f6ce84c5b730e02dc34c379b83861da148de9138edd01db8
    p0: c0855de0c3a906d6
    p1: c742ebda129baeb8
    p2: 34350640a31e5f39
    p3: 97e00f2b5bb6ee22
    p4: 2ee003612219c01f
    p5: 3cc325afbe66ffe9
    p6: f3cd4575b08ad862
    p7: de590c4969aea543
    p8: 1b50ef11f8d47ac8
    p9: 2ade0805b6ea8932
    p10: 094d08e4a35935f2
  smollm2-135m/white-space:
    input: 9a2bb43b983c09de
    ids: 14436 256
    embed: 109afcb00c53a271
    ln1: c86f52a7bda20b08
    q_proj: b5a0fd40ba737474
    k_proj: 842ca26f275c18cb
    v_proj: d4bda7e4fd37d4d8
    q_rope: 27f8074b6f7d557d
    k_rope: caa3bfd406a857cc
    scores: 9e82b3685c934347
    probs: 9d7a04b3ee9eddea
    attn_out: c13550e03dabeb08
    o_proj: 204f279389e55df2
    resid_attn: 0388cc343a2a8ae6
    ln2: 0c19706f16f9153c
    gate_proj: 6b2cd9ef7a939c2c
    up_proj: e208e703c4473131
    mlp_act: c2bb6dafed2f2699
    down_proj: f6b53050bbb2cab6
    resid_mlp: 7c677f4afb310913
    final_norm: 76534e149f46a2ae
    logits: a30f189e95d10066
    first_layer: embed=228f47 ln1=f056f4 q_proj=72d524 k_proj=9e7368 v_proj=01058a q_rope=939db4 k_rope=9f4c75 scores=a8d10d probs=9a9a09 attn_out=39180f o_proj=43e6ea resid_attn=11549a ln2=f2bd53 gate_proj=7302b5 up_proj=77b2bd mlp_act=595393 down_proj=dc4511 resid_mlp=648362
    step_logits: a5dc5b3e68c0c0b5
    generated: 13241 216 34 30 216
    argmax: f5672f95556966d891f94a65239d14a2984eca670a6b99486353bd648587a5ac
    witness: 8ff4a8ea76453421e57a8bc19a1376a088832f83ffbdfeb9ad81714a5184dedf
    p0: 1d6e014738482f44
    p1: 05add8629ee341df
    p2: ec0ee68e3364ed84
    p3: 0b580521d19eda84
    p4: c583c4cc41d4dce3
    p5: 7cc89d18e97135b5
  smollm2-360m/published:
    input: 1434d83cbbade454
    ids: 6403 1980 253 655
    embed: b07e1b43ad236c12
    ln1: 5f4b518740952c97
    q_proj: 974a614d59a22885
    k_proj: a09b742fbd556d23
    v_proj: 6d83e9e73e7cd715
    q_rope: d7d5d26c27499b47
    k_rope: 01f2deb1aa0c095f
    scores: 603fb3e46995678c
    probs: e32808593f93e4cb
    attn_out: 9aad74815cd153a4
    o_proj: de9eae2aa4707782
    resid_attn: 0c5d3291ef7e68c5
    ln2: 4085e7454fb33b84
    gate_proj: 619404011421195e
    up_proj: 360b1b2541812ef4
    mlp_act: 00e3256100d9c8ca
    down_proj: d3b6afc502da519f
    resid_mlp: 4e8dc3d47cbaf87d
    final_norm: 72967593005aa2c0
    logits: 0bc5d4c249d81c2d
    first_layer: embed=0a6b47 ln1=fb6c9d q_proj=ab9161 k_proj=9c5bae v_proj=1a99e7 q_rope=3e44e6 k_rope=f45e7e scores=6447ee probs=44795a attn_out=c04d7f o_proj=a4ed31 resid_attn=39f90a ln2=13f264 gate_proj=faba47 up_proj=a637c0 mlp_act=d56381 down_proj=da8e8c resid_mlp=1a60fe
    step_logits: 640baf6a14933685
    generated: 28 281 253 1666 1869 2025 28 665 436 253 9077 1379 1217 260 476 61
    argmax: 90681903ebafdc4f8d8141be882e19b95b7a2c0f0761f16fa213df196db794a8
    witness: 3d159b94fd7a241fcc380bb6bc158cf03a6b4c13c03f46325c8a91d75c477dad
    p0: 8a9d3a8e842cff9c
    p1: 319fcd918b3d9a34
    p2: 28d416d2db8f9101
    p3: c8180c4463447057
    p4: bc3a9fe43b57d4a9
    p5: a9304d94ccadbd44
    p6: 9056fe8bf895db06
    p7: d03581173592305b
    p8: 0d8cadeff883bbd7
    p9: a8d50103f47c5ad2
    p10: 57cac6de67749e9a
    p11: 4080133af6db3aa2
    p12: 8c34e2450bf89b4e
    p13: ad5f351ede8b0f77
    p14: 2c099b35627e91c1
    p15: 31e586a03447a72f
    p16: e8a967d25b1d4b08
    p17: 45b1b82a1b03c4fe
    p18: 8fec4e0a8c15c898
  smollm2-q4_k_m/prose:
    input: 5c14aac28e51178a
    ids: 6403 1980 253 655
    embed: f9af3602e3341449
    ln1: 7f0e453b9dd83bde
    q_proj: 9a6c4534fab30141
    k_proj: a02754f1f8592bf3
    v_proj: d2fbb3400880bbad
    q_rope: 34d94113823a39c1
    k_rope: 06484aab727b1be1
    scores: f3dbaa35c5959eb6
    probs: d884aabbce8d1825
    attn_out: a27c8b2afe58365a
    o_proj: ecdef7e3d0db2ae5
    resid_attn: 35766b42383b5703
    ln2: 97190ed881496eb7
    gate_proj: d5cbe6131cf5ead0
    up_proj: d85711e88e4ce252
    mlp_act: 7cd9be0632c1fe62
    down_proj: 373964c2854760f5
    resid_mlp: 3bc7d1642d1ddb26
    final_norm: 0aec501ec346535f
    logits: c55ad67a38edf237
    first_layer: embed=398ae4 ln1=7b3f27 q_proj=bc261c k_proj=fd9937 v_proj=78bfbd q_rope=995d78 k_rope=2ee5cc scores=8b9170 probs=72fb43 attn_out=85eef5 o_proj=8953fa resid_attn=88555f ln2=4558ed gate_proj=aa58d4 up_proj=d6d2fb mlp_act=86400b down_proj=8b11ee resid_mlp=855c84
    step_logits: 4686ebf9616f3924
    generated: 28 253 1805 8180 3365 14176 3658 253
    argmax: c78d68e996a94711459c03a95fc8cfbcde72dc94e917a4160598c3244d09e77b
    witness: 10ad4fcfae330708d4abc241ed50d47461c54ee60697e65403caaf84ea703fb7
    p0: b5faf441d21a247e
    p1: 43959de77a84e9ce
    p2: 243afa950f636ac4
    p3: e2442dc2f80c88de
    p4: d797dbdc34ddf292
    p5: 2aa98f7d76d28144
    p6: ab83f38595b0b4d6
    p7: b550c0a5078e517d
    p8: cfcc2b960ab0bd34
    p9: 816661994371bef2
    p10: 58311091b5c01627
  smollm2-q8_0/prose:
    input: 0244db45c75a34c7
    ids: 6403 1980 253 655
    embed: b0597a753da0c9ae
    ln1: d09d8b134f37a325
    q_proj: 7eeab9c33af6d2e2
    k_proj: 69cf56e4e090a378
    v_proj: 8a6113ceaa6f0d29
    q_rope: 9756b586307e2893
    k_rope: 2a493baa3ab29d88
    scores: 1fc64744783764a1
    probs: fdea9f1bbaa030ce
    attn_out: 3d77b64df018e0d1
    o_proj: d09ba8b2cfb9e04c
    resid_attn: 21dc0a5a8bdb42d2
    ln2: 3d589c9ed8613cb3
    gate_proj: 5b5a7f52be1ee585
    up_proj: c590f2b1afc648ef
    mlp_act: 58f9bb0562cdc7a6
    down_proj: 7df3cf1fd1e8f9e1
    resid_mlp: d292779d39c676c3
    final_norm: 7ccfe56aee7e8dc8
    logits: c10a466ab6d86afe
    first_layer: embed=398ae4 ln1=7b3f27 q_proj=e8cc70 k_proj=5d1351 v_proj=78bfbd q_rope=bca0db k_rope=dff1b3 scores=c52f88 probs=c3dcc8 attn_out=a88b4d o_proj=63be21 resid_attn=13d06c ln2=a63e60 gate_proj=dba0e4 up_proj=ace438 mlp_act=4bbd13 down_proj=7a3f24 resid_mlp=ad70f5
    step_logits: 102645612ee4d983
    generated: 28 339 436 253 1805 555 28 253
    argmax: de16c99dc60dd176eab6a32fd97a845c7223daaf8ec0503b4fce0a59d7e8dcaf
    witness: ac657974e4dda2caf9918904356914ec294c637c3206d62a2f7dcd064321abb9
    p0: ff5566c627087061
    p1: d8b84835dceb568a
    p2: edbde461d2436297
    p3: dd03ddf5aaf37919
    p4: c12a524625a7baf3
    p5: 62a78da6a3a20da6
    p6: 793f898c84714cf0
    p7: 2d4910d7faa0e573
    p8: 243a69322fbaee22
    p9: 53b95bf8388fd6c6
    p10: fef1a87a811dadfc
  stress/chunk/token-33:
    input: 78c8e57c320fd5b9
    step_logits: b0a0f450ef2f4082
  stress/chunk/token-65:
    input: 488c08cfced1081b
    step_logits: 38e55252c8318196
  stress/chunk/token-9:
    input: 7c0981f512937dce
    step_logits: 99cf041d0e5c4bc1
  stress/heads/past-32:
    input: 4e74539df482c2be
    step_logits: f4cf029b14dbef61
  stress/heads/size-256:
    input: 58658f9542509b63
    step_logits: 4339c6698294049c
  stress/ids/past-65535:
    input: d1093c34a94ea7a4
    step_logits: ac207fd96524566c
  stress/magnitude/default-eps:
    input: 853318faf70dbe19
    step_logits: 049c7ff12088a801
  stress/magnitude/large-activations:
    input: d35532a27ddfffbd
    step_logits: 1fab69f20150d7de
  stress/magnitude/large-gates:
    input: 52dd4990454fd16a
    step_logits: 0b255855d202a567
  stress/magnitude/large-scores:
    input: 554a3ea0f8b4e0ab
    step_logits: b692e8bd258aaf84
  stress/magnitude/past-f16:
    input: c31bd928cb6bca75
    step_logits: 804155ab08421f87
  stress/magnitude/small-activations:
    input: 55f4974f4863a91e
    step_logits: b4eb63ccd01bf95e
  stress/magnitude/small-queries:
    input: 954e35f85c5e179b
    step_logits: 8fa492456cead5f8
  stress/positions/past-1024:
    input: b8aa73f42a2f232a
    step_logits: d43958f37556df89
  stress/positions/past-128:
    input: 90b0764f0fc4349c
    step_logits: d24559767de55165
  stress/positions/past-256:
    input: 5baa1c2f604146db
    step_logits: c1334cf5ac1a603c
  stress/positions/past-4096:
    input: de9b9917a4ca35ed
    step_logits: ec4ff4849a040e80
  stress/positions/past-512:
    input: e9f0cc23d4383278
    step_logits: fcaf4e0a9f4a7475
  stress/positions/step-at-1024:
    input: ddeb9cd818617c4b
    step_logits: 730491e4e5324fe2
  stress/rope/llama3-factor:
    input: f60e06b2abe0967c
    step_logits: 78915592a3d23543
  stress/rope/nested-theta:
    input: 6d2a2b6fc6b48018
    step_logits: ea71b819c2c48707
  stress/rope/theta:
    input: 17d6576f7dca285e
    step_logits: 04c291ff785b7efa
  stress/rope/wide-head:
    input: aa2900edd36da9e1
    step_logits: cc4a51a1600023e7
  stress/state/after-longer-request:
    input: f5e15cc6b484082a
    step_logits: 2585e0859eb15a06 cfb0846759042f6b
  stress/state/after-same-shape:
    input: 5db57d63fcea4e93
    step_logits: 65e49f6ad21c0a3e 347ffa5d39502258
  stress/state/chunk-across-blocks:
    input: a2bdf9e3ae547246
    step_logits: 8198f86594341f03
  stress/state/chunk-after-cache:
    input: fa8b1334176404ca
    step_logits: 490da391679186be
  tiny/biases/five-tokens:
    input: 3c78acd106e42121
    ids: 46 55 67 44 54
    embed: 4c5ea73853d4cfb3
    ln1: 3e9cecaa4b679410
    q_proj: 999a57cd4e44dff0
    k_proj: 21516092c11acda5
    v_proj: 2b4f61e08bbf9ac4
    q_rope: 657ef79812a618e9
    k_rope: 96830a61765848dd
    scores: e77fc86367d4a30a
    probs: 8a6034ed0aaa7907
    attn_out: 152254240a20df66
    o_proj: 16fb8951fd0ba879
    resid_attn: 838ef436b61cd283
    ln2: 0c1cca5f3271c5dd
    gate_proj: 11bc0894ac95996f
    up_proj: 332cba6178f87335
    mlp_act: 2438c5ea0299cfe7
    down_proj: 48b929ced1373bf9
    resid_mlp: 070797e98154d6a8
    final_norm: 9eb8955264db71b7
    logits: cce1b43f4b003934
    first_layer: embed=bfa283 ln1=5fb062 q_proj=a3aa00 k_proj=0a1492 v_proj=12bb36 q_rope=e4bec6 k_rope=dd9490 scores=93f909 probs=de7ee2 attn_out=3d1116 o_proj=34bf1b resid_attn=14feba ln2=29400c gate_proj=8002d5 up_proj=5f828d mlp_act=ab7558 down_proj=e05619 resid_mlp=a9c449
    step_logits: 7fd8a13de9a8b890
    generated: 55 18 22 31 16 16
    argmax: 900424ae65111779bdf46b35c09d16932d6705af529b6410facdb264be03e9d1
    witness: 4ca116b6c93d112aa665e048d2e64b6606ea5c9e40b786e6007d3e56307ec457
    p0: 5a9a4ff4855b214e
    p1: 6393a9cb4109f648
    p2: 71b052eb937de47f
    p3: cd95fc026ef67d79
    p4: 42bd02d53218e309
    p5: eeb31855bd264023
    p6: 35c99d3c232c1231
    p7: 469d83450ba7f16e
    p8: 8e479befbffffac8
    p9: d6244190f77ed504
  tiny/biases/one-token:
    input: 90f1f3e8ec2737e9
    ids: '31'
    embed: 7a00230f3d36fa0c
    ln1: 822fb34ef8079bd7
    q_proj: 76793b5d2ad33de7
    k_proj: d58f4386c4ca2647
    v_proj: 0457b13b9727c8a8
    q_rope: c8ae00375d109d42
    k_rope: e735292121a78480
    scores: 980b01f973d7f8dd
    probs: 7ccb77d37b1261ba
    attn_out: 9c81b79720ca7da4
    o_proj: 940435203f834b5d
    resid_attn: 500ddcfcf65c13a8
    ln2: d072aab283848930
    gate_proj: b34987152539fd91
    up_proj: d412698e4c8b8595
    mlp_act: 734423657ca6abea
    down_proj: 88a9f99590dc0cf9
    resid_mlp: 653e271eeed4cedc
    final_norm: bcefc9024dc1bbb4
    logits: 7f8ea41216a38b6d
    first_layer: embed=919874 ln1=d2e908 q_proj=62a8f9 k_proj=aed0f2 v_proj=22756d q_rope=62a8f9 k_rope=aed0f2 scores=a25497 probs=ea83d1 attn_out=adc67f o_proj=7a2004 resid_attn=01760c ln2=a63353 gate_proj=faa318 up_proj=e44962 mlp_act=ab0e6d down_proj=e72a8d resid_mlp=d1ec7d
    step_logits: 7f8ea41216a38b6d
    generated: 51 76 76 79 45 88
    argmax: 3755bec31ab32c03f814773155a09b738fb36a13601c34578b75a7ab43b186a3
    witness: f6a55566b055040dbdbe8d87724ba4efd196f293fa030250c49f139469a0eca8
    p0: ee574c839315eb39
    p1: 47cd450a2160f656
    p2: e1bf74c4eeb49e02
    p3: e0ef438655a17b6a
    p4: c263a715593b7e15
    p5: 3bf31305952222e1
  tiny/biases/past-a-batch:
    input: 408ba5c2174c4fbe
    ids: 66 60 44 6 34 79 57 84 50 30 30 31 6 61 0 42 13 3 37 84 34 63 37 66 15 44 42 22 55 79 87 19 17 29 40
    embed: c5e607a68ef78388
    ln1: 26d8a6deb37a946c
    q_proj: fb4d394d1ad9db7a
    k_proj: 58bdc6cdad6637f9
    v_proj: 744f0cef2431a13d
    q_rope: 15b97490f5867beb
    k_rope: 6c48d5fae29e76c5
    scores: a17b9f4772cec980
    probs: e9f8bea64d9ec3a8
    attn_out: d9e6c108f8fa3ef6
    o_proj: 90a99d91f65770df
    resid_attn: 4efdf8aa84d9bfed
    ln2: 7f158b6a5467910b
    gate_proj: 99e18f3d0a2a9741
    up_proj: f0e6437cb6ed031e
    mlp_act: faf5711de015e67e
    down_proj: 90c33ec73482d20a
    resid_mlp: eb0cfcc1b316b730
    final_norm: a075ba1b511a50b0
    logits: ed36dc37d1a8ef38
    first_layer: embed=79540b ln1=f45dfe q_proj=3397a6 k_proj=5954dd v_proj=6d2633 q_rope=15d65a k_rope=d80adc scores=6a3e08 probs=34e123 attn_out=2668c7 o_proj=554cc1 resid_attn=5f7a74 ln2=591c02 gate_proj=4cf001 up_proj=368fc8 mlp_act=241dac down_proj=5bb073 resid_mlp=082473
    step_logits: 84757db885abc6aa
    generated: 8 11 48 38 40 40
    argmax: a158c9badc5c86988aa8cde9761b096a3f175327df108b5276cc75d6165e1692
    witness: 728b77be16fc5311991fa2b15e0a59134032d36d1ef070a0979ddeb7c6f0a071
    p0: 016aad8a006d1ce2
    p1: 3a1f8e426c820f14
    p2: 7af77e4511cd70a9
    p3: 04e96398d29eeb4f
    p4: f19304a81d39e033
    p5: a982fccc6e035553
    p6: 028a92ddd03f862f
    p7: 0736a74fabff17a3
    p8: 6a7b8efce3af3804
    p9: 43b1c590e87bad9a
    p10: 06011b7b28a458cd
    p11: ec1ef66800a8ee34
    p12: d6c1a96f9a110a58
    p13: c4fbc5ca201e6aac
    p14: 52fab6499ff940ec
    p15: 29a8417f4c58ca60
    p16: 0deaf62e02dd7fa2
    p17: fa57b5e4b443f3ec
    p18: 293d6e11c217c2bf
    p19: aa2a2cbdbf3b1d63
    p20: 38d01ee5fd5994e5
    p21: 358129e4b8ac9b67
    p22: 968094f308b29602
    p23: b85cb85283e2a1e1
    p24: dca4b4c66ed33392
    p25: 021a8f16bfab143e
    p26: 791a5ab287d2632c
    p27: 9aebd0842789f47d
    p28: 9e906c698718d25c
    p29: dce0b8d6315be77b
    p30: 7a3b9cab94f27408
    p31: e5aeb35435f8f146
    p32: 940fe1e0722355bd
    p33: 10f918cef5a314a6
    p34: 87ec7337dfa67c17
    p35: e8a03c2f915113cb
    p36: e0bbd8b5a118ae52
    p37: 08ea7533f8e5b1f5
    p38: 02d436ad4a1f2a37
    p39: 604faa35b863fff6
  tiny/deep/five-tokens:
    input: 255abb5e62419c88
    ids: 43 6 23 31 33
    embed: c665c3c3baa80e0e
    ln1: 83e5ae0d74628505
    q_proj: 126de1679ab06ac2
    k_proj: 80afd765cf1d2ee9
    v_proj: 3780585c632102d6
    q_rope: 91df163d3b7be620
    k_rope: c59d689d464293f0
    scores: 0c522b0ce3e13a90
    probs: 3dde08ae2ba6894b
    attn_out: 1722f7343e869968
    o_proj: 58bf7a8c9ea181a3
    resid_attn: cdb000460c16147a
    ln2: 407c725fcb305d93
    gate_proj: 073712c35f206e2e
    up_proj: c7222774165993aa
    mlp_act: 7648485d99112156
    down_proj: c3f12eb6658cb134
    resid_mlp: 094b721eb4086df1
    final_norm: a78409958741890d
    logits: f01b6ce59d71ef51
    first_layer: embed=5c7548 ln1=dbbf5f q_proj=e735b4 k_proj=056a05 v_proj=005ea7 q_rope=17765b k_rope=5dab20 scores=8e90c7 probs=d333f2 attn_out=9a411d o_proj=a8d709 resid_attn=f32409 ln2=9e2091 gate_proj=38c20c up_proj=29aa8f mlp_act=6d11ad down_proj=4d35da resid_mlp=8d2012
    step_logits: 815e8849075b50d6
    generated: 17 41 33 42 15 36
    argmax: b1cb6f04d2b4d39064d366f3184ef4458536806ff0226dc3ebb777c22bb8c56a
    witness: 269a7f9c5a66957546f6a8f298faa52c961b25b5a173cdddacaeed85de87ca38
    p0: 77ca050c56c9d5b7
    p1: 7dc51720b8c14187
    p2: fb6437e72bf8113c
    p3: 98977fdaa378d3fa
    p4: 6efd0f502721935c
    p5: d88c9acfc368baaf
    p6: 9fd26adaf7e2f516
    p7: ff27f9d784c08630
    p8: 81b3f6decfedff18
    p9: 4ab75692e80216fe
  tiny/deep/one-token:
    input: d640fa878d57bfc8
    ids: '34'
    embed: f940a0fa34014a8d
    ln1: d52a68fbadbe0934
    q_proj: 1573205f6823d7e8
    k_proj: 32c9b40cdfb101df
    v_proj: 2f5205c1c3db723f
    q_rope: 32733ac7e88d8eb3
    k_rope: 00d84e0a3d52e2c8
    scores: 15aa91b6f7101a86
    probs: ac94cdc3d845b449
    attn_out: cd8cfde27cb7d3ae
    o_proj: 5e9b071e26d65076
    resid_attn: b3e83fb956253dae
    ln2: 251ded2ec5fee857
    gate_proj: 81b1f6d95b3ac8a0
    up_proj: 038c91bdcc291484
    mlp_act: 616187e8021cf490
    down_proj: e1369062a0fae753
    resid_mlp: caafa38812e061f1
    final_norm: 7f7fce05eeeb9bac
    logits: 9f19a92684563d5e
    first_layer: embed=98dcf9 ln1=560908 q_proj=76c6df k_proj=612cf4 v_proj=187071 q_rope=76c6df k_rope=612cf4 scores=bedb2e probs=74c742 attn_out=6a7b7d o_proj=109ade resid_attn=7f8fa3 ln2=57163c gate_proj=516778 up_proj=bd10c5 mlp_act=682efa down_proj=c745db resid_mlp=eb76ef
    step_logits: 9f19a92684563d5e
    generated: 19 42 33 46 45 45
    argmax: 28a77e1dec84b514ef57b21183a39007e1accb36325cd91d1aff28fbfda3cd09
    witness: a892f70bee3c99756937822f1512d9891a5f6d75e50a6d1bacb8e35a2feac248
    p0: 642a2f2369f130fc
    p1: 8a85c09036e3f084
    p2: 4eec3f9e16743901
    p3: 2343072bc0220671
    p4: a28ab265ae3ee486
    p5: 6fc8abea65947e7d
  tiny/deep/past-a-batch:
    input: 4ac7381d984a6fb5
    ids: 22 39 13 12 42 29 32 42 11 33 46 23 26 0 22 40 14 42 27 33 13 29 19 1 20 35 19 24 18 7 33 27 11 0 41
    embed: bed1ef16805b641a
    ln1: ff95fd3b426db1ad
    q_proj: 99e190777a0ef811
    k_proj: 5d4055926e199782
    v_proj: 54cece5bba96c93d
    q_rope: fc2a9fd6b123619e
    k_rope: 3131631f4309f83d
    scores: e4daa79e2fdaa69e
    probs: 18da5b4921dd3a87
    attn_out: de736c946a4275e3
    o_proj: b99f19c39dda63b5
    resid_attn: 0f45bec467673865
    ln2: c51f00ae85f0c523
    gate_proj: e1b5d7e2cf8ae4f9
    up_proj: f5cdb3e31718c6aa
    mlp_act: 8ea35eb93c73b71f
    down_proj: ab295e304fa5db24
    resid_mlp: 952135ae1a23ff07
    final_norm: ba0e7de39fbb7784
    logits: a71cbcb569119576
    first_layer: embed=5f3287 ln1=e179d6 q_proj=370879 k_proj=c5645d v_proj=6dd0c5 q_rope=6de573 k_rope=733cfd scores=f60fe3 probs=46e069 attn_out=931730 o_proj=b09114 resid_attn=562615 ln2=1cfe9a gate_proj=fcddd3 up_proj=d0da01 mlp_act=dd0903 down_proj=24b41e resid_mlp=73c238
    step_logits: 2ee39f5a5ae3a402
    generated: 35 46 10 36 35 42
    argmax: bdaf997a8a971b3b9683f233a2c70c4e3f776448f07722fbca132a9c6da5905f
    witness: 7ca6f840a634a4c93f9aabc8d08c75b41002b50f09834878c76e4f8e3e35021a
    p0: 34300943ef0b9a85
    p1: 303bca94962fd69c
    p2: 2cdaf12bd5277186
    p3: eeb53da907126ca9
    p4: 929b27941a49f1f5
    p5: 06dba12cf94b0057
    p6: 60d8c43d107e8155
    p7: 8b2d2e389caaa404
    p8: 9960b7ff530d0d9e
    p9: f4af23dd88e02e84
    p10: 8410a73333f73fab
    p11: b25a2af7a900f7f0
    p12: 7c7cbb7274731121
    p13: 3dcb4250f19bb304
    p14: e4f0f6eb04dc2bc6
    p15: a6483d629f20c858
    p16: 2a5491c9b3956eca
    p17: 7cee5d1573018cf0
    p18: 6b4064b109d2b875
    p19: 189dccc23ad00aa0
    p20: 0e62c7f480040d93
    p21: e0b95ce5070e24c0
    p22: 48ac117cd079b059
    p23: ccb027137146ca21
    p24: 1e42019704c497c8
    p25: b1ebf206abdd4bc3
    p26: bd04991d94396833
    p27: 4e7185c4aedd571c
    p28: b71408adab179c45
    p29: fd9c0f7317480b31
    p30: 85894f8598daa743
    p31: b1b2acfa554fa79e
    p32: 40227f65a731f7a2
    p33: 827871f769fc5d0e
    p34: b4eedeff134afa74
    p35: 7f85bf8dfe057a7d
    p36: 7d998508d4755768
    p37: 1ab049aeb08460aa
    p38: d52b61d8fd7fc2d9
    p39: b5058aeb8940ef2d
  tiny/defaults:
    input: e11d4369c9a4e710
    ids: 30 19 3 37 16 5
    embed: 729d3ffb77265342
    ln1: 3216d75617fbfcab
    q_proj: f80a532d8ef796ef
    k_proj: 0a324d9e6ae055ad
    v_proj: 13e9df874d37b81b
    q_rope: bfbca287110ef1f1
    k_rope: b6a6e0f13b56bce1
    scores: a52ffdb96a501f03
    probs: 5ae1c7c65aeb729e
    attn_out: e058306ec4c697c0
    o_proj: 39c1c6b6d4c40cc2
    resid_attn: bf410e2c8eaeeff4
    ln2: 7577377cd861f972
    gate_proj: 19b0790968c1a6c4
    up_proj: 0cec7e405d85b857
    mlp_act: a985cc4681da01af
    down_proj: 3b562d82167ddc33
    resid_mlp: ff7db9ccc42ef3c6
    final_norm: 2f3458e80fd70ee9
    logits: 4a2ba5310022f61b
    first_layer: embed=aa028f ln1=212905 q_proj=83bad8 k_proj=2c1490 v_proj=18b199 q_rope=043353 k_rope=c57049 scores=b18380 probs=90d947 attn_out=490bec o_proj=3a45cd resid_attn=7a66f1 ln2=1c6f14 gate_proj=1da859 up_proj=f7b6e4 mlp_act=5c5944 down_proj=d3ecee resid_mlp=a8617c
    step_logits: 0810b16026f4cd10
    generated: 27 30 32 13
    argmax: 709e54342a2c7889dd3338bb4f43e0e062d9114fccadb08af5b5540cae1a6bfd
    witness: 6c2382974dfc3c0f55cc2b6d791c6d05c1ceea858ce07c0972ea88d0d68722dd
    p0: 383b4078c2419a97
    p1: 9ef691956ba860f3
    p2: 5704a9681289b99f
    p3: 12a3b295deddf0f8
    p4: 005ef976e51265da
    p5: bb0e19d81118fc46
    p6: 4bbaa3822aaa690c
    p7: e694bdea9106b892
    p8: c66b052b9e79f0b6
  tiny/end-of-text:
    input: 93f0fbe37be28c6e
    ids: 16 5
    embed: a25f2c2660e55082
    ln1: c7baa08411f206e8
    q_proj: 23f9077aba3e227b
    k_proj: 63144dacb9b447c8
    v_proj: 8382e3fec47d6fa9
    q_rope: b5af2de74568598f
    k_rope: cf962681fa454e40
    scores: bc101ab3f10e9cc5
    probs: bbe9733a09f15b12
    attn_out: dea8f445bdae2ea9
    o_proj: e1bb85613f5e0591
    resid_attn: f349ed92bd5a8b5a
    ln2: bd0f6e49999e7cac
    gate_proj: 01199f7ea3d3d040
    up_proj: 68c9ad73b7ac916c
    mlp_act: 1005ce5ed6798711
    down_proj: 16abf8b33f462d4c
    resid_mlp: fcd8d4bc48c36344
    final_norm: 07963963d77c6bb2
    logits: fc92a82f6336735a
    first_layer: embed=30f944 ln1=627311 q_proj=732c47 k_proj=08cf21 v_proj=bc5244 q_rope=a96427 k_rope=d151aa scores=54c423 probs=292103 attn_out=15ab8e o_proj=a4abfd resid_attn=67be40 ln2=2f82b3 gate_proj=40bbb5 up_proj=3a0588 mlp_act=4cd4a7 down_proj=e14121 resid_mlp=f7df89
    step_logits: 0ee49fe981493b68
    generated: 0 0 0 0 0
    argmax: 225ac80876d165d04ab3a3bed4cf55d269c5a485ec47f39deffe11af4fd01466
    witness: 9e21a529901046a1acca5f11af25b1a74e958ece631cd6dd0c9147859526da3f
    p0: d3cf258b5cc15fac
    p1: a8a3d7799df03648
    p2: a0834babd518746c
    p3: e6b5f81423aa3c43
    p4: 40a84416e6143be1
    p5: 51a2d9d68cb8ff67
  tiny/flush-inside:
    input: 41ab76a380c3ca24
    ids: 28 17 3 18 33 23
    embed: f3daf2b8231d991b
    ln1: 15b26e0260fe7a0c
    q_proj: cad5769cb36fd07f
    k_proj: 33fd5a0b61ee9e3a
    v_proj: b1e1d28f402eaa6f
    q_rope: f21f15be8fccec2d
    k_rope: 979ba29ff1fa3c62
    scores: ceb3537577637144
    probs: a41b8dfc478989d9
    attn_out: 00f198373021b3fb
    o_proj: f436fc9fbc5a66cf
    resid_attn: e31bdbc446141eea
    ln2: da2566de05767bc2
    gate_proj: b7d4c7d1aab08664
    up_proj: ae1e2c5f4efef135
    mlp_act: 68b268334d447b95
    down_proj: 4c697e013e6e866b
    resid_mlp: e40df625241b75c2
    final_norm: e8aa4bb4e77ba413
    logits: ac2da8e8fde7e910
    first_layer: embed=5c3371 ln1=832427 q_proj=2303a8 k_proj=a32109 v_proj=6a7a4e q_rope=4e0cea k_rope=b607f8 scores=d2e7c7 probs=571121 attn_out=63741b o_proj=d6c8c8 resid_attn=95ab1d ln2=cb10f2 gate_proj=5693e9 up_proj=a68a95 mlp_act=df95c7 down_proj=89af44 resid_mlp=ed0575
    step_logits: 27c22ce1c5778b0a
    generated: 2 2 2 2 2 2 2 2
    argmax: a3946a749079572457d5b9f2743e4e7219babdc61c790b21f3977782d4ae56b5
    witness: b72d7131e45cab3dbe7131e6e6194124648e238c6bc2b1443e7d8a2d70bb4b7c
    p0: e3faf8a6aae49616
    p1: 850889759a970365
    p2: e999b92fe30c6727
    p3: 506ce43110a20dea
    p4: 68873de880bcf229
    p5: 0f42c6c311cc0a53
    p6: 4b3eedd2ee4010cf
    p7: ab982e96df011d52
    p8: eac75de9068f7c65
    p9: 574e3cc9315b4e10
    p10: 3fbc4cc1f791bb96
    p11: 42a82a24fa13c7fe
    p12: 63e96dddb3f22957
  tiny/flush-operands:
    input: 1747995b1afb8da5
    ids: 19 10 35 12 53 71
    embed: acf04ac9671e565c
    ln1: 9840ef0189c6cb9c
    q_proj: ca66c1848880f1ca
    k_proj: ba5fb49bae26cfe3
    v_proj: 2c18b5c84927bc1a
    q_rope: 01dcb8756e79f449
    k_rope: db55de00336d96b4
    scores: 99ae26d4140a205c
    probs: 7199f3435aaf53e9
    attn_out: 6ad01cd0fc915778
    o_proj: 35226d0654ab8ad0
    resid_attn: cb8d19f520d5bf08
    ln2: 2c05c5ef700125d4
    gate_proj: 3e35565a6ac7623f
    up_proj: 4e8516d98d050fc0
    mlp_act: b273359a0c59640e
    down_proj: 357be50e8e3cf20d
    resid_mlp: 1a33a7edd53a0492
    final_norm: 8e55f6ac8ee7aedb
    logits: 83c6f01c691746c6
    first_layer: embed=136eaa ln1=27c7e7 q_proj=3619b9 k_proj=d329a4 v_proj=5aa438 q_rope=dae3ae k_rope=464292 scores=3fae56 probs=d13135 attn_out=98f8da o_proj=72d0f7 resid_attn=75cfae ln2=d1a283 gate_proj=fc836d up_proj=6043ee mlp_act=38ccf3 down_proj=6e5e0f resid_mlp=475557
    step_logits: 17276a2cd9fefad2
    generated: 67 68 63 41 68 17 4 17
    argmax: a7f442a74ae1654fc0ecb3d08f7710ec273fb2df92cefeb541dc4da65655e93a
    witness: 2b51497e2ba9a6e0211f4b7dcb5e525817515529cff16340d977f46a9bddb574
    p0: 2c4069a40d668636
    p1: c31d1b5a5a3197cb
    p2: dc797e8a98befa2d
    p3: 64a2965f0d40d1c2
    p4: c4aa89779c1cb2b5
    p5: f31b647fd1f827ec
    p6: c612c959ec8c7708
    p7: 5cad6719a8589ed8
    p8: 4d17e83090b273b6
    p9: ac878405cc9b50af
    p10: 2645ddd9566f8280
    p11: 177bbaf4dcb8d2a6
    p12: 87e4b8b860a5f098
  tiny/flush-results:
    input: e57b3d2b6145dcc2
    ids: 0 4 42 25 55 61
    embed: aee83822f8f6ad77
    ln1: e1cfe58d899868f4
    q_proj: 5c2e7e9d34e6e687
    k_proj: 4947df99bd29aade
    v_proj: 02d2585a71947f12
    q_rope: 27e3f9eda27e06ae
    k_rope: d9efb894de21e356
    scores: 75f6759cc2eb387a
    probs: 6aa6b8f28876ad74
    attn_out: 92e2209f813a430c
    o_proj: 8c5137fa70cb41e8
    resid_attn: 9b0ae613360eae9c
    ln2: c2ad4e7c781a21c6
    gate_proj: 2e6a6165f80c437b
    up_proj: d1f2bb4793f30bfe
    mlp_act: 5f5b263afc844336
    down_proj: c26a9154168f2719
    resid_mlp: d048e63357840201
    final_norm: db9d4566af3c2212
    logits: c750c661f77e6eb9
    first_layer: embed=3f218c ln1=9645fd q_proj=8d9b9f k_proj=dac01a v_proj=a8e454 q_rope=2db28c k_rope=7af41f scores=0e3dab probs=ba7b50 attn_out=7a3725 o_proj=15eb13 resid_attn=cf46d0 ln2=1c415e gate_proj=fdea1e up_proj=579213 mlp_act=6c6651 down_proj=55f8b6 resid_mlp=2ac948
    step_logits: e5ffe2f683d1877d
    generated: 47 45 31 31 31 51 54 12
    argmax: 971ccecf7b34bf393db767c67141cc912487830114fb3aa653f610bf9d54f965
    witness: b1a518be732fdf468950e6b5b675526e0ad167fc1a1bdea40995c670c12b79e3
    p0: 31bc75b0b3632b64
    p1: eb1c2f48d1bcff2d
    p2: 62b89a176ee0d1eb
    p3: 6399e2c41dc168eb
    p4: 77aed1bbaf8d1310
    p5: e9762cfd71c81d6f
    p6: bfb1a295c3f8742e
    p7: 0d1f032bdca50b77
    p8: fd8c515d66b8adf2
    p9: 0913ea6e719fd69a
    p10: 74420c48982405d8
    p11: 709d1fafac288655
    p12: 9c34472c7394a229
  tiny/gqa/five-tokens:
    input: 3a91b24951ad301c
    ids: 94 68 31 45 33
    embed: cb3301be20347bba
    ln1: 8d18313fbd7c0a3b
    q_proj: 6e1dbf3532257273
    k_proj: d5eabcc354f0e474
    v_proj: 3b38bdeffcff4716
    q_rope: f60e961d66dc86b5
    k_rope: 02b8d176487d6e31
    scores: d9aeeee6f8887380
    probs: ea868e8ae3fbe3e5
    attn_out: 31ee458cdc986aae
    o_proj: d54211175680fc7c
    resid_attn: 0b45ecd315589705
    ln2: 388c4d79436120c3
    gate_proj: 5de798f5ffceef0d
    up_proj: 5f37528cc6a90aa9
    mlp_act: 8591594fa855b0ec
    down_proj: c359516171ecaba9
    resid_mlp: 570d15aca563b3dd
    final_norm: 85e0bb55cf02576a
    logits: 84e73b7c570ba5a7
    first_layer: embed=e5ac45 ln1=f72671 q_proj=1dccbb k_proj=6dc843 v_proj=859205 q_rope=cb2233 k_rope=a1f0ba scores=d4f48d probs=df5f26 attn_out=1ee600 o_proj=963ba4 resid_attn=eacac4 ln2=34975f gate_proj=3d38b1 up_proj=94541e mlp_act=094ed3 down_proj=bf2b02 resid_mlp=ad8727
    step_logits: e1b7b84374bbfe27
    generated: 32 20 16 86 86 67
    argmax: 522b7fc1c1ccdedf6f88879d11ca27da70666c32e0c1777157e6f38f513d60ce
    witness: fe9930b2c613995d9522a4548714a50888668d74eaa7cbdb31fd1b963dc3161d
    p0: 89c6bcfc01829140
    p1: 561d38ba7eee29ec
    p2: 837cc8638c4bfc84
    p3: ec911ed9faf081b7
    p4: ba20157514a595f3
    p5: cfdb4b6c468761b6
    p6: ac481d7c10a111f2
    p7: 5f78bd55170aec4e
    p8: 90bb03fb4404fac0
    p9: 8e47a0a4f48cb5ca
  tiny/gqa/one-token:
    input: f0f477a0f729fd71
    ids: '30'
    embed: ab91fc0a44ba4df8
    ln1: b04636958a2c938e
    q_proj: e07b55d50ce1d60b
    k_proj: a1777b2009ab0f19
    v_proj: 302f9b3bc7a634fe
    q_rope: ce992e43d7eec735
    k_rope: cb16bbeeb59f2d8c
    scores: 09bf8a620c8a9461
    probs: 6c0a040056f59ba7
    attn_out: b6c4b28cf9f39d08
    o_proj: aaeba13391fa9944
    resid_attn: a8ba1a4362d7eadc
    ln2: 9aa8a631116e5515
    gate_proj: 716d8c8413e64887
    up_proj: 5e9f25505985f28b
    mlp_act: 263f73932c19288c
    down_proj: d7b34f62281cc7c9
    resid_mlp: cff6d15dc47eaaab
    final_norm: 8f9227cd759e72b9
    logits: aac0c150cdd9967d
    first_layer: embed=c3c76d ln1=4e853f q_proj=9fa0f9 k_proj=0fce26 v_proj=db5d66 q_rope=9fa0f9 k_rope=0fce26 scores=319d66 probs=7dbf5c attn_out=f8ab9e o_proj=7c1a31 resid_attn=04e773 ln2=fcec0d gate_proj=0eeb7b up_proj=6b29a2 mlp_act=9ca825 down_proj=ba6cea resid_mlp=deafd5
    step_logits: aac0c150cdd9967d
    generated: 93 84 67 58 69 61
    argmax: 7116e3be832dfbc5beb05a0dd9c55c712d37f30f6e40cd8bf77bb242f85c59d9
    witness: a1d68db8ff20e7043e61f8662815d5d0f3130245b42c69a5c991ad73330913d0
    p0: a1a38c1160b9e4de
    p1: 195d91497f39845f
    p2: ff37d4281d586dce
    p3: ace400286fa79d9f
    p4: 3cfd6ff91a295743
    p5: c4ec9b819019b826
  tiny/gqa/past-a-batch:
    input: 23f4837945aa976c
    ids: 38 13 64 86 24 5 0 46 66 8 63 6 2 68 12 77 51 36 9 93 91 7 9 66 6 85 73 74 93 58 59 59 65 88 52
    embed: c4b65590473c9f96
    ln1: f0a8a912dc4ee0c3
    q_proj: 8f01f01e16180707
    k_proj: 4052800e0f22ff85
    v_proj: b90101ea471981a9
    q_rope: 04abe1e6f3c4da9b
    k_rope: bdd35664bfb6e6f8
    scores: 61de6d1c73497bff
    probs: 07c1f3a1ec669a19
    attn_out: 61dcc5df0db11252
    o_proj: 81d901b0add2cf95
    resid_attn: af029eb04fda3a71
    ln2: 3f8169405fbd7c0a
    gate_proj: 3f70e79e927ce9f4
    up_proj: d7da72ee75e5cadc
    mlp_act: 4e9b56667c078f04
    down_proj: 8b1feedeec33663b
    resid_mlp: 76f94ebaa54a569d
    final_norm: 9118efbf335d2557
    logits: 9a56ca148488d1c9
    first_layer: embed=25243c ln1=e1fde7 q_proj=ca81e8 k_proj=e440c9 v_proj=98e07e q_rope=6d23bc k_rope=ea87e5 scores=0b03a7 probs=9df87e attn_out=5c84eb o_proj=e01a36 resid_attn=f12be5 ln2=f1e812 gate_proj=3b1faf up_proj=7b5983 mlp_act=0f74b0 down_proj=ee1653 resid_mlp=3888c7
    step_logits: 6142d8d829873e90
    generated: 76 9 92 43 94 33
    argmax: 485a6cf037da172bcd2541600ecd11f77ad52e186a88720236cbad5b3c02c984
    witness: f613f1eb22725a87f530f30eb372689ec79ace9df2aa81e4fe1e86f0528a9e6f
    p0: 4f2aede4451771f8
    p1: 0eedfe187313caab
    p2: 1621981b925bd3c7
    p3: af6e3a97c4377630
    p4: c338e003bf91b355
    p5: 9e96205d66a59475
    p6: efc5a4c33daf0754
    p7: 9e6d20a99a80ce97
    p8: ff6a4e155bb632b8
    p9: f03623a2541da5fb
    p10: 31d43c8879b3a586
    p11: ea3fc58c5c0a1963
    p12: 4851fa1f8371cafd
    p13: 62f8b73626cd2c10
    p14: ececf4e2ee0bb327
    p15: 4a4a91223fb79ca4
    p16: 2c10f1f04934231f
    p17: e6a4b370a735b80c
    p18: 992123ac70dd7c90
    p19: 676f394fb4879c95
    p20: 512b6dd4a53ab62c
    p21: a5a11a79b3b666b4
    p22: 10957db79f9f92c5
    p23: 9d4ddba87eef9dff
    p24: 889131cdfc6a118f
    p25: 0a17e42be96b9272
    p26: 37d8e7b3cf905721
    p27: ddfe95638e5fd58a
    p28: 0e784de5b76c5796
    p29: 1f782fea70837a1c
    p30: 3127705a2e7b1e8c
    p31: 4614d76dd39605ae
    p32: 7fb3a62c7614bab8
    p33: 55de9d717aedcda9
    p34: 6b7358e176a4d222
    p35: 16c290031b25273f
    p36: 35062ad0727c17d0
    p37: 433c646791ab7d26
    p38: 63dc7ed007897441
    p39: a6ba362dff1891d8
  tiny/head-24/five-tokens:
    input: 23492ea0e4c7c299
    ids: 9 27 34 6 18
    embed: 678f8c2be81717cb
    ln1: da6aa1aabe55e1c1
    q_proj: 3db9de42b6f574f1
    k_proj: cf18f4e72c5f7df0
    v_proj: 407768799dfd4ba0
    q_rope: b191bc75ebabc366
    k_rope: b901d925e68b947f
    scores: 7076867cb807acf0
    probs: d4bf03c4309a76ac
    attn_out: 63f3aff451842c42
    o_proj: daf7f6f97d44fcde
    resid_attn: 56539cc962da5a29
    ln2: f442de0866dc894f
    gate_proj: f5328ed7c66b9802
    up_proj: ed914397c4744d19
    mlp_act: 6b2da3649b15e306
    down_proj: 14bf257b0f68a3d4
    resid_mlp: 70cc44c61402d577
    final_norm: 98343c7329f6a7cf
    logits: 8488d95d6d9d1e3c
    first_layer: embed=b5863b ln1=e8a8e4 q_proj=0e822a k_proj=3b5bed v_proj=42fbe6 q_rope=705390 k_rope=34a0f6 scores=4ea832 probs=33634e attn_out=1083c7 o_proj=27e88f resid_attn=ba42a5 ln2=4d152e gate_proj=3e1b0e up_proj=839a30 mlp_act=df6464 down_proj=ab6225 resid_mlp=028bad
    step_logits: 1aa9be3989e4e228
    generated: 3 2 3 48 18 5
    argmax: 6db562ca1059dbe1760d7dc03ec97804689e0479cdce2426b975a88892fa10ef
    witness: 29f61147a1a7374fb646dae001ff11fca79e1864fdf06965f1aa6edb4cf0007e
    p0: 6168924e14bbc756
    p1: dd1d0ff1c2f9e38c
    p2: e4eeff5f529432a6
    p3: e346c72305a7d696
    p4: b272b801647ed23d
    p5: 9126a1ca7b113527
    p6: e1d2ccb4b7640bc8
    p7: 9f368eeec051f0dd
    p8: 4707409a7f1e55d0
    p9: fe59d4947941f527
  tiny/head-24/one-token:
    input: 0e7baf54c3ace009
    ids: '30'
    embed: 5275de240c7cee9b
    ln1: 37c4a9b82e97ec44
    q_proj: 44efeac7376c124b
    k_proj: 899f0d129a93a626
    v_proj: 9ba28f56896bd986
    q_rope: c6a953a3e36daa8d
    k_rope: 0c630b7df5f0c4f4
    scores: b84225971a5345c8
    probs: c6f324d24801f919
    attn_out: 11d6abf03c59e170
    o_proj: aaed77a95cdecf86
    resid_attn: 92664581463e961f
    ln2: 18a006ac1ed98446
    gate_proj: 6dadee80e9367759
    up_proj: ca7a1fdb614bc45a
    mlp_act: acfebcbb0fa7a369
    down_proj: 00b4f867cf0ad0ae
    resid_mlp: 0b63b77206a6a657
    final_norm: e734c590181b3a48
    logits: a766476be24dde16
    first_layer: embed=4ae7bd ln1=9e4b5a q_proj=f5ad49 k_proj=805b9e v_proj=89df9f q_rope=f5ad49 k_rope=805b9e scores=648645 probs=9613b2 attn_out=d4ea13 o_proj=340df0 resid_attn=8d9e37 ln2=271fa0 gate_proj=52ae98 up_proj=13c1f0 mlp_act=e79be1 down_proj=824282 resid_mlp=52343b
    step_logits: a766476be24dde16
    generated: 40 12 1 1 33 1
    argmax: d3e023ff9b7b36d7aa300887eefe8b51083a84e3a0c2037a9443fa071fb4bd27
    witness: 95033a53c78dd9d0a7c5c83edf9cf52d9826b8d87a188e84c89e87578fc771d8
    p0: f14542872440bfb5
    p1: d5b71c31dca2e566
    p2: aca3e87d1e457b3b
    p3: 45d73a48ed34cc49
    p4: 086c99ba6160ec44
    p5: a5f758994005f152
  tiny/head-24/past-a-batch:
    input: da3d5a9708a2c1e5
    ids: 25 21 2 2 13 29 42 39 5 4 26 29 48 11 25 22 27 31 33 8 40 24 2 46 28 48 12 20 0 48 15 46 21 2 26
    embed: a68a788e88fb9a6a
    ln1: 09345eb111a475d7
    q_proj: bc1de154e8fdea28
    k_proj: 4333a6e3ebd7a1af
    v_proj: bc691e6e91338ee3
    q_rope: 772b2bd87c6fe13c
    k_rope: d055e5c802e51a6d
    scores: 1fcfe183f90dfa03
    probs: 35c6a092e9eaa082
    attn_out: 1f7df405ba1ddbf1
    o_proj: ed197dcc26049c9f
    resid_attn: 1300eedaf38788db
    ln2: e9632bc2abcd1cdd
    gate_proj: fae066f2ecb85be6
    up_proj: d5135c0c5b5764d7
    mlp_act: 02e84ee2abab36d7
    down_proj: 4378087a567a63a2
    resid_mlp: d50e4ba24c350545
    final_norm: aa1dbf955c64c996
    logits: 95b06caf35905a7a
    first_layer: embed=ce5c5e ln1=9bff35 q_proj=07c68d k_proj=657ba8 v_proj=f3bc45 q_rope=b7a88f k_rope=a966db scores=b38713 probs=74b97e attn_out=9bb0f9 o_proj=5ea735 resid_attn=81cab6 ln2=1c67c1 gate_proj=79444d up_proj=28ca3c mlp_act=640210 down_proj=de1dfc resid_mlp=5ea8b1
    step_logits: f78ca42552c06e27
    generated: 6 38 47 34 40 37
    argmax: 3e3aeaf86c12f641d910d632144faa8f11b1f28b0678d72a52bfa90282b6d1c6
    witness: 26ed6b1452d79f6d95492d641dbbdf4a13f16e147fd0f71364dc2003115cbe34
    p0: 7816a41352cd9015
    p1: 48801f28fef34bf8
    p2: 63d58ac785f53068
    p3: 90d3638101272725
    p4: 322341dd52fda49d
    p5: 3c47e4e853cfab5f
    p6: 761dc515a836ae7a
    p7: 7ab466fa033bffe0
    p8: ac3af0e81e193340
    p9: 49b052ac9cc1b289
    p10: 768f5ab227bba60c
    p11: 513c305ed5681b5a
    p12: c0b49277ceb2f0e6
    p13: 43514472a474d0d6
    p14: 120ad7ba14919b17
    p15: 68409bb2d6f28ff2
    p16: adfaa35456e7e415
    p17: b6418ef699a5eb7d
    p18: 96545f84a29468da
    p19: ffae86f8f0a20e0a
    p20: 05ccf24d0bdf4395
    p21: b164b2b1cd8f87dc
    p22: 197888273c971f56
    p23: 28ba92559898b863
    p24: 0de9d5b34d994ca2
    p25: ebe3d071b1e58a18
    p26: fda5c6fe69b2af59
    p27: a5d473cb4eee2c42
    p28: a9d2216f66b16f3e
    p29: 3b8f21edcdd4c01b
    p30: b059dd9f2da63205
    p31: 56909b386217b321
    p32: 3faf02c56c5e9a83
    p33: f60041ba948839b0
    p34: 6060140d64350837
    p35: 2af58d35b542982b
    p36: f404266d0a3492b2
    p37: bfaf1d4fa70932df
    p38: 022ce378e45f0575
    p39: 42275c4fbc54e3a6
  tiny/head-96/five-tokens:
    input: 789c8f684f867a5a
    ids: 37 6 42 10 38
    embed: 3b40fefc4f79fd60
    ln1: bd1e20ca25509ebe
    q_proj: 4e97fd7a4381f398
    k_proj: f0288e94c2ede54a
    v_proj: 449244142254122b
    q_rope: 7a44c1a527e0f68f
    k_rope: 9fe93303c0a29571
    scores: aca91c6ce65d290b
    probs: 860eef56b93e9035
    attn_out: c21b28716a0fc578
    o_proj: 26428be791ab326f
    resid_attn: 97465d352e6b1eee
    ln2: 28d94d8de4b6a742
    gate_proj: 02337323c5e81a92
    up_proj: 676c7363a8e5c16b
    mlp_act: f17d0476f3e3b029
    down_proj: 4b06a8bed4d1440c
    resid_mlp: 9b07ce737230c857
    final_norm: 5cca9a1864f436d0
    logits: 9067c512b600d9ca
    first_layer: embed=719111 ln1=3dcead q_proj=86b81e k_proj=34ac04 v_proj=febbbf q_rope=cf41c2 k_rope=0d280d scores=a522f5 probs=a3243a attn_out=78d1da o_proj=e7cef0 resid_attn=791064 ln2=738883 gate_proj=723507 up_proj=a6d54d mlp_act=d15a5c down_proj=380399 resid_mlp=dbf60e
    step_logits: fe645606201dac8b
    generated: 20 15 41 2 18 20
    argmax: 3d927c1588fd8eed68430d4fbd39c991cc0e0f6f9e0331ff860a3fbad71e47d6
    witness: b49fd752b3276350c7563415adbeaf0f37340e663909595e793cde633b69062b
    p0: 9a75058939d15511
    p1: 72b6600a5c8edd91
    p2: 6dbab681d3d8bca0
    p3: 14ad91a74f07bee4
    p4: f9faf9fd2aeb728d
    p5: 3f47afde24b5b36f
    p6: f5fc25c31b3ebdcf
    p7: 0fbc0dcfd5f81a1e
    p8: a54397ff56d8a381
    p9: 8728d2bd59c0cca5
  tiny/head-96/one-token:
    input: 842394037c31f14e
    ids: '44'
    embed: 0dfed071667a69f5
    ln1: 00093aaaf8f8ea0e
    q_proj: 5bfa230c0552a53c
    k_proj: b3fa74ab0f5784c8
    v_proj: 45aca92998decba4
    q_rope: dd01002474c90349
    k_rope: e1d61ec17d73d88b
    scores: 02bb1c33ae67811f
    probs: 4dc2a2dd5ac4786c
    attn_out: 7e0be5e5728d08e1
    o_proj: 74f2acd338f460c8
    resid_attn: d97aa78fdc8bbad2
    ln2: ac96ea0434b6b569
    gate_proj: 4a8efec0524e3ee0
    up_proj: 5ece0846db2e0b47
    mlp_act: 9d90b87ec550601a
    down_proj: 4c6df3c72050945a
    resid_mlp: 2f0697b74fce4346
    final_norm: 3719545d9c0393ad
    logits: d6c8d118e528f537
    first_layer: embed=5b58b1 ln1=164080 q_proj=5e772e k_proj=687f5b v_proj=99e86b q_rope=5e772e k_rope=687f5b scores=511a3e probs=3f811f attn_out=99e86b o_proj=1d8ef8 resid_attn=72f585 ln2=921259 gate_proj=a92da5 up_proj=b3057a mlp_act=70d756 down_proj=a3d393 resid_mlp=069db7
    step_logits: d6c8d118e528f537
    generated: 9 9 35 5 20 32
    argmax: 38c8403d6868886560546da3896852163e4ae0d110f2bfefe80fc149e2a030b0
    witness: 35ad7293d63f6afc04410c4ab1a7098c9fb73074af0fb0e0678292e9ee4d97c4
    p0: 55ec6a1d89676b5e
    p1: d18230dbe78ea1ec
    p2: 03de38705c091c1c
    p3: defa3a44833cc0ee
    p4: 3c7561de87e4db89
    p5: bde26e77b61aad90
  tiny/head-96/past-a-batch:
    input: c181b039ec345172
    ids: 28 32 14 21 49 9 13 14 49 33 5 2 8 34 7 49 24 21 0 26 14 32 11 45 6 17 34 1 49 30 4 40 14 38 41
    embed: 6b66515014fe2c56
    ln1: 75075018254655fe
    q_proj: 224b6a8043e9d3d4
    k_proj: c5821a8b39d83e6f
    v_proj: 1a3140281271c418
    q_rope: d958b2cea562c8ea
    k_rope: d061517ab1c2a302
    scores: e128e05b24e011ce
    probs: 9fb7d988cde5f9ae
    attn_out: b21b89f12c97feb9
    o_proj: d6de7ef7ab9ad795
    resid_attn: 560fa65d25b5d901
    ln2: 074399d2040f2799
    gate_proj: f7b76cd0bffee74f
    up_proj: e33d145d420f2438
    mlp_act: 0dc99bbf13a5fc1c
    down_proj: 800ab31530d9c034
    resid_mlp: 8a4fec4a442deb7b
    final_norm: 3e573f2199db691f
    logits: fcad4eb5f1206db9
    first_layer: embed=82ee9f ln1=62c4ba q_proj=767928 k_proj=7caf2d v_proj=9a0b83 q_rope=360a33 k_rope=0206c6 scores=a69450 probs=95a275 attn_out=f2f9f0 o_proj=64b6f5 resid_attn=f51a7e ln2=0571ad gate_proj=c7378f up_proj=0c6ab6 mlp_act=5e00fa down_proj=3a9e00 resid_mlp=9a97aa
    step_logits: 9b1ef1a52f05e3ca
    generated: 37 31 20 5 12 14
    argmax: f289b1c1ccb4a4686410aabfc0733c5a4f0493ad6f04c21952a0f9ef09347a19
    witness: 346e688512d6307258a28cf6b874a45e25836d688a6e15917b954d4a6112f061
    p0: 2682d86a9e39afad
    p1: b6b9c63231cd25db
    p2: 6f4c66e3b3e1ea3a
    p3: a8d3a30b2b833306
    p4: 04b612270a8355dc
    p5: 37ef8b18a99e4001
    p6: 67e3f9e25cb84ef2
    p7: e036f5a330805ef4
    p8: 76d5563dbc8d60f5
    p9: 0f4cfb0f8c5f3570
    p10: f15c7683e283a076
    p11: a08daf44c993f95c
    p12: 2bd8bf4fb7ac6db2
    p13: 37ab093f4fc7610f
    p14: b68af068b75a214d
    p15: 207c809f28e69b69
    p16: e8ea4702803353a6
    p17: 3757e256aba7987e
    p18: 1046f23c88509146
    p19: e523aa08bd110d5e
    p20: 26b0004854c8c3e9
    p21: 45e527bece4ff50a
    p22: d4df6b6d7b688a8c
    p23: 89b8654dfa6ea1b5
    p24: b5eb8c3a77cadf03
    p25: 7d86f525e2fbaa89
    p26: 674ab2bf6daccc8f
    p27: 66357fa562674f15
    p28: 04013b796c035a00
    p29: f9488ff77193b584
    p30: 79c638e016ebd69e
    p31: 1696298c99eb2fdf
    p32: e1c6c6eb1e55a9a7
    p33: 2a8e2937feff5574
    p34: 1b70e574083ad887
    p35: 87130ad171456227
    p36: ebd16bee8ba077f3
    p37: 027e020a19a0fdf9
    p38: 18507b1bc182ea96
    p39: 24af9f58b0329c05
  tiny/least:
    input: d838f7a8fd295e6e
    ids: 2 0
    embed: b5297fb40eb5098f
    ln1: 6acd7b1fdcfb2610
    q_proj: aeee1b7814a0ee2d
    k_proj: abf4cc13eef5a901
    v_proj: 54ada97740f57b44
    q_rope: 386b6e3082f40f24
    k_rope: 7d8b9ed6b75e622a
    scores: 4997ae27a7f509c0
    probs: d8615bd1de47b55a
    attn_out: b95eb1193edd5008
    o_proj: 2402b9a78d4b9fa4
    resid_attn: 876f3d418349ee9c
    ln2: 6024f75a01a7cd13
    gate_proj: 3455af1821fa5f21
    up_proj: 527e48a09e1b2aa6
    mlp_act: b71920f918023165
    down_proj: ae1310d4c0d8dc61
    resid_mlp: 5af37ce98ef9962a
    final_norm: 65a352e8fe974d17
    logits: 6f25997b76a6e0bb
    first_layer: embed=0790bb ln1=ba8450 q_proj=a10d0c k_proj=e91342 v_proj=d96d97 q_rope=e3e401 k_rope=618d15 scores=7c9cb4 probs=0a8ce4 attn_out=49076f o_proj=b05fb0 resid_attn=59cabd ln2=675366 gate_proj=681473 up_proj=0f97b6 mlp_act=5d96e8 down_proj=088c88 resid_mlp=d19678
    step_logits: e26f099cd66e6ce6
    generated: 0 0 0 0
    argmax: 2d806c3c07145b3d72fd9285c44618c26e9ee3b5b3a8affad1b57e7850599999
    witness: 6b6d63af40866886157a8efee0f66fdf75c911cae4ba679f7adf599b516a80dd
    p0: fb44d2902dca1ed7
    p1: f30fea9adec1b056
    p2: 1d25ff959d1c97c7
    p3: 1e1ab0b4a01dfa0e
    p4: a6a243d988dfabb0
  tiny/long/generate-280:
    input: a2b82ff1ca2778f1
    ids: 22 0
    embed: d6c73691b88dd336
    ln1: 641cb48a4cc670ed
    q_proj: f1aeb265194e24f1
    k_proj: 9dbcebeb07fe031f
    v_proj: d4771521527968cf
    q_rope: 40240a60f9b21286
    k_rope: 7f6efc196a565487
    scores: aaff9c1d062d2f9a
    probs: bd155f8633c87417
    attn_out: 1cd678e2f3fee5e5
    o_proj: 0383342cff13686a
    resid_attn: ecc63ee541c6576e
    ln2: 9a5cb6fd70445c07
    gate_proj: 41a013123b2b07d9
    up_proj: 1c2144bbd573d7b2
    mlp_act: 00546d4131aaee0c
    down_proj: 89da09619316ae2d
    resid_mlp: e5d739df2f88856e
    final_norm: 238e70c5bf01962b
    logits: d56092aa7f343ec6
    first_layer: embed=d6f73a ln1=0a7705 q_proj=acb797 k_proj=568346 v_proj=418fa0 q_rope=77666b k_rope=27f85e scores=56e53d probs=3c32da attn_out=b5c69f o_proj=072671 resid_attn=3e97ce ln2=fda098 gate_proj=23381e up_proj=319204 mlp_act=f61966 down_proj=5ef284 resid_mlp=10826d
    step_logits: a67bef9ffab29123
    generated: 31 24 16 11 1 16 6 6 6 29 6 6 6 15 6 15 6 8 15 6 15 15 6 15 15 6 15 8 15 15 15 15 6 15 6 15 15 15 6 15 24 15 15 15 6 24 15 6 15 15 26 24 15 6 15 15 15 6 8 15 6 12 15 6 24 15 6 26 12 15 6 15 15 15 15 12 24 15 6 15 15 15 6 24 15 15 15 15 6 24 15 15 15 15 6 26 5 15 15 15 15 6 24 15 15 15 15 6 24 15 15 15 15 6 26 15 15 15 15 26 24 15 15 15 15 15 6 24 15 15 15 15 6 24 15 15 15 15 6 26 15 15 15 8 15 6 24 15 15 15 15 6 24 15 15 15 15 6 26 15 15 15 15 26 24 15 15 15 15 15 6 24 15 15 15 15 6 24 15 15 15 15 7 15 6 15 15 8 12 26 24 15 15 15 15 6 24 15 15 15 15 6 26 15 15 15 15 26 24 15 15 15 15 15 6 24 15 15 15 15 6 24 15 15 15 15 7 15 7 15 15 24 15 6 24 15 15 15 15 6 24 15 15 15 15 6 24 15 15 15 8 26 12 15 12 15 15 12 26 24 15 15 15 15 6 24 15 15 15 8 7 15 1 15 15 12 26 12 15 26
    argmax: 79614ebaafdb6e72c77928c4825a03f4e2fabb7c973c0777a328a95caff034d8
    witness: ffe6858ff6a2ffd22c564eea375e6c120d4f0008358ec543bcf1a5a4c680f22a
    p0: 98e4bfe4c6e45a1e
    p1: a9843872fa1c1652
    p2: de0d8b72dddca25f
    p3: 6d572e28a47e4980
    p4: c679579e4dbb541c
    p5: fe5d5d76c943754f
    p6: 4711f257342a4184
    p7: b6ed5d84e5a4d92c
    p8: add1336005ec3c71
    p9: e0252746b91781b1
    p10: dab3bfb9e6cb3538
    p11: 9d692d7f94491109
    p12: 553420091b20d1a7
    p13: bb398fa3ec76b3f0
    p14: 65c5a9eacc404d70
    p15: 6ad7adcfcad2dc8b
    p16: d52417d19d824797
    p17: dccb08749c9ba5f4
    p18: 74c060248c8843f9
    p19: 896343635dd4c4c8
    p20: 9a8905ddef6fe92c
    p21: 715717b9cb8fa75d
    p22: 9375d8a4600df887
    p23: 3b9d4229b12fa64d
    p24: 86c7069f3ee34bfa
    p25: dfa1e7a809bc343e
    p26: 7d278a7ee62ed1cc
    p27: af2264684639ca2a
    p28: 6be01f59cc1fc101
    p29: 010f1a513481f2ac
    p30: c2ab94b070b652f9
    p31: a056b41e45b161ce
    p32: 8d60d077ef657c62
    p33: e129b3029c57a7bc
    p34: 0500350d8350288b
    p35: 5029fc9555cf6cb5
    p36: f51ba763a5f27cef
    p37: 0c28d7fbd4e01690
    p38: 2296d5a52b4e6f11
    p39: 706c040accf7427e
    p40: 2c34e81ab3691e0c
    p41: 45211d1ca4ec1d02
    p42: a5957110bb4445fe
    p43: 0ef292e2c76173da
    p44: 64ab8df3ce60204a
    p45: 1d4653c465dbf0c5
    p46: 4a60f3811c9c6e2b
    p47: e46b9799bf6099a2
    p48: 3a4991e12ed0bb71
    p49: 90a776082c1989d2
    p50: 5b1e0d57cae3738e
    p51: 2f48b2f240b3e809
    p52: 9beec02395f532fa
    p53: 66e1b8f1d594d6ea
    p54: ff013e044838c519
    p55: 3dc4325337c7de18
    p56: 310c7664269f2507
    p57: ed2d3a43b030db84
    p58: 3423c3dc2c2e037f
    p59: 430b1641e4e98a43
    p60: c9cd060d86c7486a
    p61: 3a9ea9c21ccd7a5b
    p62: c73038a8baee8e9c
    p63: 5603c63ef6ff1bba
    p64: b7b3fae7e4337d2a
    p65: 2f489624405b3f9b
    p66: e2e8e2cea19c4cf0
    p67: 69e7c26b3672d197
    p68: 3ddab5b576326eac
    p69: ef7b6fa38ab2e791
    p70: 107278d7e35b82c6
    p71: 48ec279c55a6d7ff
    p72: 6039cb4a07169221
    p73: a0fabd83736127e0
    p74: a6d27f2e4be8401d
    p75: 0ec820136612f3c0
    p76: 0f1331aeb1389d4b
    p77: fcc77cb547b5f66b
    p78: f51d873d7f9a3673
    p79: 6a99eadeaf0e8f48
    p80: ebb39945f8c8591e
    p81: eb7301ab05bc5587
    p82: b33fe6c4db591348
    p83: 3184c4ebc3e16b79
    p84: 63fea7b801576091
    p85: e009d187a2d14eea
    p86: 5f67ac10eec2980f
    p87: da820f5de384cec7
    p88: c6bcc339f0c3a43e
    p89: d2544809af84a86e
    p90: 2d7017b175eee081
    p91: 243237699d8e88d8
    p92: 0ef2efbfae4d9dd7
    p93: 3e3bc3d2769f4069
    p94: 50d65a8326eca646
    p95: fdb31398892631c4
    p96: b35985021541a0a5
    p97: 5865aa12632f8ff5
    p98: 87a26983a9008626
    p99: 1d53374fab7e1aa4
    p100: 9dd2fc769c11fa27
    p101: c5a51ee7e21a0ef0
    p102: f214ad11984e0263
    p103: 7501e4ba6c606b66
    p104: 10e897a1ce7c183d
    p105: 9a67b3034190c74c
    p106: f3501f5e5619309b
    p107: bae85a14a84b26a0
    p108: 853d9d81ff7a7160
    p109: 6529df484f884eb2
    p110: aeaf3a087ed38b2b
    p111: a909dca49d73410b
    p112: 4e673dcd4d0a3171
    p113: 618b73d94ccc89a9
    p114: 15acbc0dfccbe76d
    p115: fc9640a2c7e66147
    p116: a1f85311f97fa8ad
    p117: 34861d2df5945913
    p118: 56e34606165336f3
    p119: dadbf9e921567427
    p120: 643ab8b64a1550d8
    p121: 8cce13d1ebe050f4
    p122: d38d43eccf331b58
    p123: 7fa27fcabdaf6f2f
    p124: 63cc61c99819e43b
    p125: 8067907e580f0a21
    p126: d0ed14f7f998de11
    p127: 5917588ffcb78e0d
    p128: e4ce19e050ad3bd0
    p129: cd2abbd62e83912b
    p130: 1a8f5a4cdbdf67f7
    p131: 84e87d21ba6867f9
    p132: 6869373091e79585
    p133: bf65cae9e79915d5
    p134: e347a4bb0dc2a1ec
    p135: c7bdd755ba631a10
    p136: 144c5f2ca693b7a8
    p137: 175a5e72ad88aba3
    p138: 15b1c766c59e4024
    p139: f88255357ff7c846
    p140: 7ad992d74558c363
    p141: 1709b5472ca8174d
    p142: d315f124edf83476
    p143: 0400a3fbb874a609
    p144: e48cc01661ed618d
    p145: 193fb063d5e82094
    p146: 3658e5236882c03c
    p147: 8c89fbbb836962fe
    p148: 5977d07d16f6a5ed
    p149: 830be91c9c9e72b8
    p150: 567fc165e08972cd
    p151: 6d5cce7dbc64a092
    p152: 0a8510098b3fcc8d
    p153: afc8ea891483518a
    p154: 02edcc49403103d6
    p155: 6b77df6b95ddf1cf
    p156: a5a918c7e4057ff7
    p157: e39f1316633124aa
    p158: a13fec65fce19b5d
    p159: cf1ce28973b6d2c6
    p160: 168904c62fd12479
    p161: b7a64a1a82be8009
    p162: e0778d8589cec67b
    p163: 0e484e807f2875f2
    p164: e379cea2a0807426
    p165: 4abdf16ab99492f5
    p166: '8810987630253060'
    p167: 6971ff5c567bea21
    p168: ddcf53464a7bade3
    p169: b71b8989c286e67a
    p170: 34ec16c316e2b54a
    p171: 328f967f4a900117
    p172: 36d21ff8cb781003
    p173: 16a89ce2f9dc29db
    p174: 8916256e198649de
    p175: 92bb89cdd88b77fc
    p176: 342e1c281a09a533
    p177: bde1bad66a978ebb
    p178: 5b6579d709382589
    p179: a17fa4a8160ad7b9
    p180: 77b0a2db7605ed5d
    p181: 4f2e2619e89e8957
    p182: 163a81f637551aa1
    p183: e4cb21e1b854a2f7
    p184: cd6947c55247246c
    p185: ee60d9a33bce6848
    p186: 1e4a8b833ed6f3c0
    p187: 3c43f86fbd5a2053
    p188: 6ed07c0a9d01effd
    p189: fbe8229325666807
    p190: 3483e14eb2d53c84
    p191: f20847f3c9af4118
    p192: 9abb88bda773acd9
    p193: 2a9c31a3efdb4f57
    p194: 47ca165b829fee11
    p195: 2b9e635d1da2ea33
    p196: e1455537f5c4f5f8
    p197: f8a5796111d57d85
    p198: 79970f10eae6cc67
    p199: 1c8d9e3c8f620fd1
    p200: c4aa72378e3787f9
    p201: 760606f722d300e1
    p202: 157a42c0584a0a0d
    p203: 604e2de1ea4185da
    p204: aeef86878e261bfd
    p205: f83998cd33aa7f58
    p206: 17f1f7b466692a71
    p207: dd089e444c9732e9
    p208: 813c571bb91f711c
    p209: 77681bb4d3af87b4
    p210: 526ebee3f5e64e1c
    p211: 024bfb6e184cc23f
    p212: 9346aa455f68b52c
    p213: 8be147306bfa092e
    p214: 8a9cc4fa8286a9dc
    p215: d6964c9ecf03e0ba
    p216: 02bf6df2094b9f6e
    p217: 5940725b1119d6ad
    p218: 9d4064a9ae389622
    p219: e46d0106f87bb13b
    p220: bad71cff7323f5f4
    p221: abcbbd83f9c790c2
    p222: 2322291c24a1efe7
    p223: f2c52bea3f92ba3f
    p224: 10767cd3d9635b8c
    p225: 541051fdf21e4048
    p226: f8d8563e73be3daa
    p227: 74348ff97222749c
    p228: 98445357b60ead7d
    p229: f1f3adc8f93f95c5
    p230: 7687b361c5926281
    p231: 00af53fcadc4af1d
    p232: fe3787b9d1200a33
    p233: 69e2dd97de54798d
    p234: e7bdb47efbd8b634
    p235: 0bba8a08cd5416ca
    p236: d941406d0b2645cd
    p237: 6265197065c0b193
    p238: 5b9a1c944bd7bc5f
    p239: 7edccc0a5c4a91cd
    p240: 45feb10656d0f3b4
    p241: 69a363cf54b8e730
    p242: 6fba9b2a020e9dbf
    p243: 853cf8612689a01d
    p244: e9c4634d88f781e1
    p245: 691a0465563faea0
    p246: 8436ccd3aa89e16e
    p247: 6832e9f0da3f9c0f
    p248: 9658cc3a8a17391a
    p249: fdd567804589d18c
    p250: 671ee0837a0bd05e
    p251: 431af4acde82493b
    p252: 2b3a5f0ddfdcb04c
    p253: e9df71621d514081
    p254: 0e39cb105ed91553
    p255: f11e5fe643c271da
    p256: 52460d9dcae0c375
    p257: b4e80fa9492685d5
    p258: 8028b8a17f6bfe3b
    p259: 4824d79ba6117220
    p260: ca3d67c9c0bbc8de
    p261: 1ecf317aaf443589
    p262: ad95fc9b7e0b9f37
    p263: 4df5aa5fa7e0aca4
    p264: 831f029507ae01cb
    p265: a1403927e623a41f
    p266: 8718d2311a6e423d
    p267: 5d728e78bd664b7f
    p268: f5f5a467a49ee3d3
    p269: f695294f770e92d8
    p270: 42e25b2fe11f3fb8
    p271: a71848c3332a2989
    p272: fa34eaa29863e589
    p273: 4e8d57ae484fe831
    p274: be1f92874b954600
    p275: e29bfb84e0024483
    p276: 8c01c89b334c66bc
    p277: 303657ee758bc6d9
    p278: 2fd61d6c2e42292f
    p279: 570797e73c265bc6
    p280: bed113425a99fbed
  tiny/long/prompt-2100:
    input: 715ef96dd27207d4
    ids: 15 6 0 9 16 17 30 25 2 25 22 24 4 31 27 22 26 9 1 7 31 11 22 30 18 25 13 18 9 11 31 3 19 4 23 28 8 17 12 1 25 3 10 16 2 11 7 5 26 22 24 2 27 10 6 11 8 0 1 23 28 2 31 12 16 9 22 23 6 2 18 30 1 19 30 5 27 25 27 5 0 21 29 28 11 30 4 3 6 14 17 23 20 0 0 20 15 22 21 21 1 31 5 25 25 11 11 7 23 15 18 30 7 2 2 4 4 17 12 31 30 4 10 10 14 18 7 18 28 4 31 20 13 26 23 29 7 8 1 13 14 5 16 13 17 21 25 14 18 10 1 4 29 31 22 12 5 18 15 12 13 23 20 5 9 8 31 8 17 6 30 8 20 23 6 11 7 30 3 23 0 9 18 22 8 21 25 16 31 27 0 10 31 26 30 18 8 26 14 7 0 8 12 12 21 30 2 20 24 4 28 20 25 15 25 4 22 11 6 3 2 3 15 30 20 18 15 0 15 18 28 7 6 30 24 31 18 5 13 0 30 4 27 12 28 11 15 1 31 13 1 24 21 5 6 12 9 1 3 16 10 26 30 27 28 29 7 8 2 4 3 1 16 25 1 29 30 4 13 6 20 22 22 11 1 17 14 9 3 10 28 3 23 27 9 13 24 13 20 28 4 20 23 2 8 10 0 21 26 14 11 22 18 28 28 3 19 12 26 2 27 17 25 25 18 27 29 9 1 16 31 1 28 16 24 2 30 25 12 11 3 13 1 2 13 10 8 27 25 29 12 11 24 12 0 22 24 8 28 16 15 14 25 30 5 26 15 12 13 1 27 4 0 30 12 16 31 9 31 8 17 25 19 5 10 30 5 14 4 23 18 13 28 25 9 6 7 1 1 22 24 4 28 13 30 29 10 22 0 27 21 24 28 27 8 1 12 2 1 31 9 9 26 5 31 31 10 19 14 31 1 17 25 28 1 24 13 3 18 21 24 23 12 3 15 28 1 27 13 16 24 16 2 27 24 31 14 20 20 20 0 13 17 19 24 25 5 2 23 25 28 26 10 30 22 22 7 26 3 25 10 3 13 25 30 11 9 27 23 15 3 30 21 19 2 2 26 4 24 1 10 22 0 10 18 9 31 3 5 30 15 15 17 22 3 18 13 20 1 21 15 20 7 1 27 29 21 12 6 1 11 21 13 0 12 5 19 2 22 22 10 5 11 28 25 10 3 28 14 28 23 18 9 9 7 31 21 4 10 25 11 6 29 22 5 16 17 7 3 9 11 29 16 2 24 21 4 5 10 29 14 1 23 3 20 10 4 13 27 28 31 10 14 14 26 27 22 18 7 2 1 7 13 13 26 1 15 7 9 9 13 10 21 24 31 10 29 2 0 9 6 13 5 13 11 6 3 14 3 8 19 24 0 31 2 3 11 27 31 18 15 27 31 14 4 23 16 13 16 21 20 1 0 5 19 28 16 24 12 6 10 26 7 7 6 3 9 16 9 1 29 2 4 26 4 3 14 30 27 28 20 24 7 9 4 18 30 28 15 22 18 2 12 30 10 31 13 23 16 4 11 0 17 31 6 5 18 24 11 2 13 28 8 25 8 14 10 18 1 31 17 24 20 5 12 7 25 17 19 12 10 11 23 13 6 4 1 29 13 5 10 18 8 30 19 25 17 31 9 1 5 11 2 13 12 15 30 2 11 22 17 27 16 6 27 12 20 0 11 30 23 29 15 25 5 19 17 29 14 24 0 27 12 1 26 9 12 13 20 7 11 30 0 22 22 13 10 11 13 25 12 0 8 26 31 4 6 28 4 9 12 16 23 17 1 22 20 29 15 24 23 15 14 5 13 28 8 7 22 24 4 15 20 23 9 12 20 21 1 31 22 19 13 10 7 14 21 16 1 18 28 6 11 9 30 10 25 11 13 8 19 28 28 16 6 22 18 29 25 18 22 19 13 1 23 4 18 4 16 23 22 24 11 12 31 30 3 26 4 15 25 6 27 25 27 6 14 7 18 21 12 25 11 23 11 22 27 26 4 11 19 13 22 25 24 2 22 10 6 29 13 10 14 24 8 9 16 1 8 4 23 25 22 4 6 17 13 14 3 21 30 14 30 0 12 3 28 15 16 13 31 18 12 3 9 30 1 20 23 18 5 4 5 1 11 19 27 18 14 18 25 19 12 28 3 10 4 14 15 14 28 24 5 28 29 8 31 0 6 26 31 6 2 2 25 11 3 28 9 14 24 31 18 11 18 0 30 13 31 9 4 19 21 30 0 10 12 31 12 19 1 15 30 4 25 4 8 25 14 20 9 26 14 1 22 21 16 5 15 17 3 10 2 15 26 16 0 10 22 29 3 14 16 24 4 25 21 21 24 31 24 2 6 30 1 2 5 27 20 23 2 9 9 31 18 3 8 12 15 7 17 18 31 21 2 3 0 24 23 29 30 6 14 9 14 11 12 9 3 5 26 29 18 11 25 9 16 0 29 30 16 9 23 7 20 1 23 24 18 27 3 29 1 30 21 18 7 21 27 23 25 26 10 0 1 7 20 6 1 31 9 18 21 28 26 23 7 14 19 25 24 25 10 14 7 25 0 26 27 19 9 21 23 19 31 18 11 7 21 1 30 5 27 21 2 15 6 7 3 21 16 12 29 2 2 3 5 27 9 12 23 23 4 29 29 13 18 25 13 21 11 6 20 23 26 16 13 8 28 25 25 10 0 8 23 30 0 26 31 25 8 19 26 3 3 24 19 21 28 14 30 25 19 31 29 25 29 9 14 10 3 29 5 23 26 27 25 22 7 21 5 11 0 10 3 28 6 29 11 12 14 2 24 31 7 28 24 14 25 6 30 15 6 11 13 4 4 21 28 20 7 8 29 25 16 24 13 11 23 31 8 31 9 12 10 3 16 18 11 1 30 22 6 14 27 2 25 22 28 13 8 14 25 28 17 16 2 1 2 3 12 5 10 27 31 16 24 9 22 27 17 0 30 23 5 29 31 19 31 27 28 1 9 28 8 24 22 20 7 29 17 9 26 24 20 11 21 23 8 3 17 27 17 20 7 9 8 4 0 5 20 11 20 2 28 6 18 31 30 8 30 31 25 17 1 7 3 26 14 8 15 25 7 6 17 1 13 22 27 7 11 19 23 12 21 11 28 18 24 26 9 1 23 31 1 16 20 14 22 9 21 16 4 28 30 31 30 17 23 25 4 16 29 17 1 31 30 14 25 28 27 10 11 18 21 27 10 29 19 29 29 26 21 17 16 2 22 13 15 7 16 26 11 10 10 3 25 17 1 1 1 12 7 20 23 9 10 12 11 31 22 27 29 18 11 26 1 2 22 15 16 22 28 22 31 9 11 25 8 6 6 25 26 19 24 20 11 12 15 24 23 4 12 0 29 15 24 0 24 16 29 21 2 19 22 30 28 21 19 6 7 20 12 2 2 16 12 20 23 21 11 2 9 8 19 21 29 27 20 7 25 25 3 22 12 29 15 7 18 13 15 14 6 13 8 0 30 3 27 18 17 5 4 19 13 1 10 17 18 29 9 25 13 6 2 17 30 28 23 26 11 25 7 21 26 19 15 23 7 3 15 24 13 4 11 6 1 9 26 1 4 22 7 16 23 25 16 23 19 25 23 16 29 0 23 27 23 15 19 16 27 17 20 6 15 14 22 24 26 18 28 1 22 30 10 12 11 15 30 29 27 5 1 16 28 7 24 23 14 15 8 16 5 9 14 16 1 10 15 0 15 23 25 29 17 2 6 13 16 11 20 22 25 3 31 17 21 11 3 17 14 3 16 12 21 13 17 28 29 15 11 1 6 2 20 3 28 8 23 17 10 6 28 16 16 27 11 4 30 9 30 4 11 2 7 31 3 18 18 22 11 25 25 2 29 9 31 26 9 24 0 0 3 30 6 30 31 2 3 7 29 5 24 14 5 9 7 15 24 10 9 23 31 29 20 10 6 12 17 0 31 21 23 30 24 16 5 26 14 28 16 30 21 3 15 11 10 29 31 10 12 20 17 14 21 27 29 6 1 1 8 27 30 29 8 20 13 28 24 20 19 13 12 2 1 22 5 1 10 16 9 26 15 3 22 15 15 5 12 3 0 29 17 18 31 11 16 27 7 20 21 31 14 18 8 10 27 20 24 14 31 4 17 28 29 27 19 21 28 19 1 24 13 10 13 1 25 25 31 21 1 10 19 7 22 14 1 0 19 2 23 27 17 24 14 25 18 3 19 7 19 31 24 16 24 19 14 12 10 15 6 6 17 26 24 27 3 23 24 1 2 22 20 28 22 22 24 7 3 25 30 12 22 4 23 27 23 15 8 16 15 25 13 3 10 15 0 3 30 14 28 7 29 22 31 22 28 11 23 17 13 21 12 19 1 22 21 15 8 12 31 15 2 3 1 26 31 19 30 11 13 13 0 25 30 12 1 2 29 8 1 25 31 24 13 21 30 2 7 1 7 10 25 26 9 28 27 16 16 10 12 20 1 29 12 8 6 4 0 3 7 24 6 14 14 3 31 27 25 24 0 8 16 7 17 18 5 24 19 31 17 15 27 0 0 25 6 29 21 6 19 28 25 13 3 25 2 13 21 11 17 21 26 12 13 8 22 23 19 14 9 25 14 30 9 24 10 18 22 31 12 4 17 3 9 26 7 18 29 3 5 14 30 19 31 9 12 23 22 18 4 11 22 27 10 26 2 27 2 8
    embed: 8981b8bec919af15
    ln1: f6db6753e9312a23
    q_proj: b968b9ab29d2922d
    k_proj: 887067340fec2daa
    v_proj: d57676a9079ee293
    q_rope: c5161bd19911d845
    k_rope: 64586e22d0debc3c
    scores: d7fe392e2d552287
    probs: 7dad012fbebb02c6
    attn_out: 8eece3d957bf9bb0
    o_proj: 4c10a1970d754b22
    resid_attn: 8ce9646dc86ca213
    ln2: 0f5bbaea22a93559
    gate_proj: eabdd2c08453a32b
    up_proj: c78b8bb691a91a89
    mlp_act: 5103e4c1a559625b
    down_proj: 6454a110fad82fc2
    resid_mlp: 6f86356ed175a0ac
    final_norm: 73a33e4a2df3ce3e
    logits: cfa3a46ad3f3a192
    first_layer: embed=ca7112 ln1=17501c q_proj=4754e8 k_proj=279f0a v_proj=e9b43c q_rope=374f5a k_rope=29a9ff scores=925f5f probs=c519f1 attn_out=6bcfdd o_proj=259f01 resid_attn=44bcef ln2=809945 gate_proj=e3864e up_proj=7528f6 mlp_act=429689 down_proj=b9eaad resid_mlp=03129b
    step_logits: 2b5cd14561184d36
    generated: 15 15 15
    argmax: b01446ce3e04b1423b5a4744f5a03e9a5de70567d2e1a436efab22bb3cb21897
    witness: 47fa2ae91bd18d4421511335fa5e60b085e888eb68b7d2836c430b45742cfee4
    p0: 5790fed57ddb1e4f
    p1: 45e8ccb73929776c
    p2: b39d077452a5a74f
    p3: 76b8c0dce2b1800c
    p4: d0ffe27f312b46e9
    p5: 5e4b783e3c7153a9
    p6: 8a953acec522631c
    p7: 1b9f0126df626b2e
    p8: 47f60622e5e673c5
    p9: 500edfb365636cd0
    p10: c77f28249e179839
    p11: 8335958589708a2c
    p12: 0764476829a75880
    p13: 47c1289dafff4cf1
    p14: 197d80e06b0556f8
    p15: 625b787a39694887
    p16: dbd28f247e70019f
    p17: c25e714486f66aeb
    p18: cad48bf0e1754246
    p19: 91e2a27dd62a7cbb
    p20: 7ee8a3270be31ab1
    p21: b22b35743b7de388
    p22: 30ae1723134f07ae
    p23: 2feb001e704d784c
    p24: d7e90422dbe5795e
    p25: 9e0fde116bdf7687
    p26: b6831c286b32ebb4
    p27: d54cd05e67f1b0e4
    p28: a45e7f029f567728
    p29: 143c4a2e07e26bd1
    p30: 99ca375fb4d4d023
    p31: 8c2eca2810ca0600
    p32: 31e99f3a56e972b7
    p33: 22bc5b72bf93ac14
    p34: e20a6603153f406b
    p35: 98b1f4d1bdd84b6d
    p36: 9a11a8d8ec67077d
    p37: 01d9da7de81c966b
    p38: 4ea49313b0588695
    p39: 9f6a7f60d9e73f8b
    p40: dacf478681a8b480
    p41: f7f60ca711a29ee0
    p42: 250058b8a0122c7a
    p43: 56cd06be8cc0951e
    p44: 913623dd7a3ad65e
    p45: e0d06bf4e3c11824
    p46: 203a6caa36b0442c
    p47: c6741364fdfed530
    p48: 8ae8d1836e2c07fd
    p49: a784026ef917100a
    p50: 61f732635ed7d82d
    p51: c2fb2cb4b316f1e0
    p52: 4bee6c3c5ea5aad2
    p53: b3447212ad93bdce
    p54: 234bd98bdca1f4e5
    p55: c47dcb7a2823825f
    p56: c995f28eccb9a92f
    p57: 403a706075a27ba1
    p58: f208718a6e00a267
    p59: cd4b6e50dc46b46c
    p60: 93e7478bdb789b0a
    p61: c45b942e30b5643c
    p62: b0d55be42735de63
    p63: d058eb9216f5ff3f
    p64: 4a0933cebfd3cfa1
    p65: 1e47c7bcc169852e
    p66: 5d33cd88586fbbdc
    p67: e07f256e83d5a522
    p68: bf6ca1b18fa739bf
    p69: 01d58b5655c9216e
    p70: 9a053398596db4a2
    p71: 46132d1906b91865
    p72: f3eb248ac039f4d7
    p73: cd9cc2d2295920e6
    p74: 1b5d46e42749c51a
    p75: 2efdf1b9b7217628
    p76: d5fbd11720b2d879
    p77: 2e00766336500686
    p78: 7025bde378a02af0
    p79: 346e9e0e0538b4ee
    p80: 930c80d52366e498
    p81: 0767fa20073215de
    p82: 4608ac87cd4abc57
    p83: 7481f065fef0a89f
    p84: 01bdd5dd235bd3b8
    p85: 75364b1bb13c3e90
    p86: 25e2409ab881bc8a
    p87: 5251741f767df5b1
    p88: 7c367c4984f35ea2
    p89: ee888beb37a26b18
    p90: 7b11b24a2a3dfefe
    p91: 2e42e403fd67d2e5
    p92: 605c0e37e033db8a
    p93: f88bf114cb39504b
    p94: 2d14ff1bfd075d59
    p95: 9b7e5d2410a0feaf
    p96: fbbc848352d0f806
    p97: 8d6649f22aabcbae
    p98: ae56f68ebff60f87
    p99: 161a14d3706743f0
    p100: 27dcf313999ec172
    p101: 438497cfd5933b3b
    p102: d19d94da0e72d2a4
    p103: d75bc9ac7d89ccc4
    p104: 1ac191358fc6853d
    p105: 4c00a3a7c7005532
    p106: e25eac6cdbdd45c1
    p107: 3e7c05c923990bed
    p108: 8cb18b213a645b46
    p109: 633150e2a82200d8
    p110: 261ac5e5097c45ea
    p111: 1ddcafa84c502dbb
    p112: 4386f7851e65a0e7
    p113: fb984f84263df053
    p114: bec8571dd02f4fd5
    p115: 303aa50fc236dff7
    p116: e1692a32c8a960fd
    p117: 926d9bddfbdcf3f3
    p118: 6d4634a3b325faf3
    p119: 5f90e80955eb4a1c
    p120: 5ba5c653233d5d64
    p121: c3ce90d8338a23db
    p122: 2049d0a3467fe59c
    p123: d278eecbc09af493
    p124: fb1f51d8b12b4394
    p125: e9f86f76c0ae6c33
    p126: ea4370f0c821b082
    p127: 8160fda5ed47fe5e
    p128: d40886db9907995c
    p129: 06a05e174736a9cc
    p130: 5551120e27b2c896
    p131: 96d3f9ce00745056
    p132: 8ba0fb1c5a2624ec
    p133: 660b07e5a1392d52
    p134: c74f37b50d6727ca
    p135: c7ad36f18ea3b4f5
    p136: 79a05048512cba82
    p137: 6c59505679641c7a
    p138: 3ef61ff5b795b694
    p139: be9622afe618df79
    p140: 41354b93e9b85bc7
    p141: 8327d58655904d54
    p142: e6a2f57b3676cdd3
    p143: fe5458acc2d4b537
    p144: 7972108fe2ba892c
    p145: ebc2783190a97057
    p146: 8cfccfd97329f7ac
    p147: 45933cdbe42b2efd
    p148: c1f4d4ad061871c1
    p149: 96727aff2d7d1b1e
    p150: 5a46b36b94f309bd
    p151: ef6d915e677b12ae
    p152: 4fb3f5c7a2843e77
    p153: ea16693264be7fe7
    p154: 0a7ad268c9d70dfc
    p155: 6192cf13e4c40bb7
    p156: bf7d0b62e465bd37
    p157: 443982dc426216de
    p158: b298e84d9f25a8b6
    p159: 5922fc715a0a999a
    p160: 4af5ef577933f999
    p161: 9cdb9c01faaf8b03
    p162: 6660cbf84e291307
    p163: ca993f7cbe8f1c3f
    p164: 5478ff991181bf82
    p165: e1b291fffa13a7f7
    p166: c00912cccb9227b9
    p167: b2b0af44c72f8881
    p168: 27d950ecbe1c9a68
    p169: adf0631717a22341
    p170: 4cc2b301fe0c35a1
    p171: 0a255709bf4c501c
    p172: 0fa906fec3103bba
    p173: 874b85b335830820
    p174: e83af444031d0b10
    p175: 6d97d197a04f112c
    p176: 0a6a1703210ad37b
    p177: 9b85b94c7174fa22
    p178: c08acfc1710e0836
    p179: 1b699abb95268be4
    p180: 1c08e87207a01933
    p181: 7cf243adfffb2a82
    p182: 804871844b5671e6
    p183: a608ff69a677eca7
    p184: 2128b4509492683f
    p185: 379d5edd0558a656
    p186: 8db821b357c5a286
    p187: 552fac98cde508dd
    p188: 47ae66989d366a98
    p189: 2331bfa0d8455a12
    p190: 1102b8eda272ca43
    p191: 1017ce615089b6c0
    p192: 7e94737dfeb6208e
    p193: 6506eceeb07ca517
    p194: 240aab0b4df4c339
    p195: d182b0fa50fa17fc
    p196: 9b60f7c4f5b9ed64
    p197: 6f3c1897bc05968a
    p198: 64e5d64c390897d8
    p199: 12a83cf7a9ad4baa
    p200: 8afed136ff4d8b11
    p201: 4827f9018d73bcdf
    p202: 7c2af2427296f3de
    p203: 3362f3b7d2bd6ca0
    p204: d46aec1333231cc5
    p205: bdde31922b2b06f3
    p206: a3dc0a05b2da37db
    p207: e860a04ca07f7c85
    p208: ed31e7bd5c455425
    p209: 04c815b0e234dfcb
    p210: d35c590db5c23abc
    p211: 88b1e24f59427575
    p212: fd2e091049774bd1
    p213: 88d0a8baa5e319a1
    p214: 28f969c5a52c7223
    p215: a0888fc6516fbd9d
    p216: df443614f79677d3
    p217: 8bf5121e8d5569cf
    p218: cf4404e02de9a332
    p219: 391610863b1096a7
    p220: b0773f5bc7edac38
    p221: b8cc85b20a2d9763
    p222: 65710768b4c32b54
    p223: a93c568b147dd4b5
    p224: 760cfa8334ebcfdf
    p225: a33051ff9359f58e
    p226: 57ef6edd2db1dd1a
    p227: 4fb10561de4da69d
    p228: e745554758a7cf80
    p229: b767b3168cc0c2b5
    p230: 566ec47d9ed876b0
    p231: 56f3c05a8e55eace
    p232: e096d84b24c4f793
    p233: 4b3a0fe668ee8c1b
    p234: 6dd57fb2ecc5259a
    p235: 3a3be9234588a398
    p236: 1b0a44ba5ce959c7
    p237: 72c70c6096c6c596
    p238: fd86c789cbf71635
    p239: 52177e84d02c1857
    p240: d9c23d36c72b2e9a
    p241: f27d82f015af8926
    p242: 7a62b32afb7202c1
    p243: 56e7d7df793f3640
    p244: b192672b620a9fc0
    p245: b77ed623473528ac
    p246: 256ff92e393c8644
    p247: 38df6c9ce99b8394
    p248: be8494a47ec0b584
    p249: 28edb3ef9a90b8fa
    p250: c46872c8688b9b7b
    p251: 4433484d4011763c
    p252: 4984c9d3de582c24
    p253: af283834c7696826
    p254: 97f203afe6649b0f
    p255: 198ba441001b5e87
    p256: f730c39ef6b92b31
    p257: 3545f39f0d492bc1
    p258: c0603b131d7b48b4
    p259: 597805bc969560a0
    p260: f58caad41c096290
    p261: 7ee8ff37fd9c86fe
    p262: 3c4c1733eb3b302e
    p263: 0825164c7d7e6b9c
    p264: bd966058030b4e8a
    p265: 46157b3921266bcd
    p266: 94c3652754c4c25f
    p267: 14a2b905171f27af
    p268: 9e1ff7f7b1288462
    p269: fdf5da86fe0477f6
    p270: 1b21d733c73bc9a7
    p271: 2ce0ed88746b7089
    p272: 8fa1609962fbf8f9
    p273: 32ed4be951acb4be
    p274: 37f37d34be5fb854
    p275: 4008c03342097952
    p276: bf309d2bcdc7a29c
    p277: db3d9a8573786412
    p278: 229de714da99e86c
    p279: 96647eacf0d8b172
    p280: eb795ed1f70078bc
    p281: 6083b2e06f90b8c6
    p282: fb5e30a5fc22cdba
    p283: 56086b2d94797fc0
    p284: 93c2c2e8b41c22d1
    p285: 8751cac7a54a0dc9
    p286: f4e659fce84cae61
    p287: c679f9fe90e69a23
    p288: fb1baaedea629a34
    p289: 40300da9c1d9579d
    p290: 1874f1c1549df57b
    p291: 0fc0ee522c8e7ddd
    p292: d51b5c067a6ac828
    p293: f90baa8ef80edf2d
    p294: 886bc3e3bbad4857
    p295: bb1e837814b0fe07
    p296: 9c58fec19dd2987c
    p297: e2bef7b5c08fe153
    p298: d466609ae53434f4
    p299: c912d68fc1bec551
    p300: 48124992c4e0274c
    p301: 6c6863175466c267
    p302: b774f5cfdf52e0e2
    p303: 7f05499f534ff6c3
    p304: d35511b4857771a5
    p305: 7a278e77ebc542b2
    p306: 3d6108342f32d719
    p307: 47f67528c542dbd0
    p308: 1cd140ba047f9ccc
    p309: c420ccf125943fc6
    p310: 7028088ba0f0b34f
    p311: 97d9eac4a12cc469
    p312: 89a832fb9b3296a4
    p313: 46858fae1b7624d9
    p314: 28f2f3e435eaf89a
    p315: 8a456f356c5b69e1
    p316: 6db666c4439f1151
    p317: 0f733e8d4e918e23
    p318: 0061961c0f7673d5
    p319: 56d714d5e7039a80
    p320: fa7080ff5ba09502
    p321: e87a79e765ef1bd1
    p322: 4a58ddad09fa4942
    p323: a179971aa0f474b6
    p324: 9268207306cb1ea0
    p325: 169005bf03baf19e
    p326: 05c8cc6d614207e3
    p327: e4463ab8a7211a43
    p328: e67fe00d8a882ba5
    p329: 5d1c998b57a45ec7
    p330: 1dd2bee773fa3b2f
    p331: c2b111bfe0445528
    p332: 2f5270fea73c5d9e
    p333: 5d8dc2ca9de3ffcb
    p334: f66ca95f84400c1c
    p335: 46d215293fb5185a
    p336: c298f5a13de03e34
    p337: f566cf7495e890e8
    p338: 41589f1c14ce4bab
    p339: 4f220eea9d16bf71
    p340: 284b831e8b25756b
    p341: 28513b55bb3c4e68
    p342: 189f5ae9307c1f8a
    p343: d7d4c8833f6ae796
    p344: 52803f813d1dc172
    p345: 7ce73fa58147577a
    p346: 8a4e47f81ea9f978
    p347: 8bf88409224c65cd
    p348: 0d1f36f426ceb46b
    p349: 70895bc71d31c53a
    p350: abf8d33d68373f35
    p351: 99133c63d6cc4b66
    p352: fd14fc218f4fe523
    p353: 0e82c31d3562c374
    p354: 21cea89a875cc975
    p355: 9309ac1a92839555
    p356: 56138aab199fcaa8
    p357: eec89e496a742d4d
    p358: c6e05a5ad670881c
    p359: 43cdd8361da35031
    p360: 6ee4b9773dc4219a
    p361: 31b84d759077514e
    p362: 8dbb48769f561741
    p363: 87fdb4a23325fb15
    p364: 6a60a6df00d08791
    p365: 94a580b8611114d5
    p366: e88be16bf8693e9e
    p367: 64b38d5c3592c96f
    p368: 4eec613e69689f60
    p369: aa6c5fb83786845f
    p370: f801167fc53a4b98
    p371: 6daba38d601ae5e7
    p372: 32e968186330902d
    p373: 153a65d2f2c72ec6
    p374: d046e82c972bc5f1
    p375: fd0589f2d9aa4b87
    p376: 14d3e828559d8980
    p377: ab705fa620023f53
    p378: c347c4e9490edf1f
    p379: d157c79946c1505e
    p380: 15e947f0bdb79931
    p381: aa988b05c5a20520
    p382: e11021d777773ba4
    p383: c48f9e2cef3e8f29
    p384: 83b3dfadc3816673
    p385: 674c93d9e4ee4005
    p386: 99fbc73beeaececa
    p387: af5dfecda53fd3ad
    p388: 9dc5f9381e92c864
    p389: 3a9b61d12c24cf87
    p390: e8b423e635623cdc
    p391: 718035bfde2c82fd
    p392: 715349aeb67f8943
    p393: ae2349c2469cd194
    p394: 9fca5ed849ba2a9f
    p395: cb3325ae7c92f313
    p396: 816459e1a0c86da5
    p397: 0ebd30ee6b815bb4
    p398: c2d0c2139fd37fb0
    p399: bdad52d290af294d
    p400: 7caa6d8d86e470e1
    p401: 2b2238207d410fae
    p402: 64c355531e4ef83f
    p403: 106cee41cf29b266
    p404: 5c6dd01bef66ffb7
    p405: 4fd65d073997c0ca
    p406: 268a13dd4ff9b950
    p407: 09cfd14ee815a175
    p408: a6eb0f114f623cc0
    p409: 4ef35de9b293ee92
    p410: 995892ecb73642c3
    p411: 15520a7ec2ab461a
    p412: 5a20c32a05df3d13
    p413: fca47f5e9691420e
    p414: 90e975e8c08cb4e5
    p415: f80cd4300f407760
    p416: 54e7eb3004de7f44
    p417: 3d65daa40de0798f
    p418: 9307c1bb8a4b539e
    p419: 53f962bfbca4972d
    p420: 44a3e919d3c78c1d
    p421: 1649da85e034558a
    p422: 16ca7b569d4d4943
    p423: c78939c3feb906c3
    p424: ecb3e9b68cd1e91b
    p425: aaf76395e050976d
    p426: 5fe8384f9b72464a
    p427: f98111bff874c4c7
    p428: 9d97a3c96a5e82d3
    p429: ee671519da8f2f7f
    p430: defa296017357792
    p431: 4e7d76f170fe9a98
    p432: a9e766c89ccce5a6
    p433: c20f6257059d56d7
    p434: 1e482cadd65e424c
    p435: 392b52caeeca8986
    p436: 7e0410fd2745ee6e
    p437: fedc03953b91e1dd
    p438: d2e83175650fb134
    p439: a44bea05b4fe9e4b
    p440: 73c8db364ab3e589
    p441: 8b0d42574f921240
    p442: 1330ee366fd82209
    p443: 11c177f4c68793c7
    p444: f295550ae006900a
    p445: 72a894ada3030d0a
    p446: 1ade3ca0338c5d52
    p447: 2837424e46af636d
    p448: 4aa574a31d22180e
    p449: b10809d76ca07028
    p450: 7411f051c967e093
    p451: c57e559d03b9167f
    p452: 165bd6c83e686005
    p453: 7e03a90da622714e
    p454: bf38ed6eca134043
    p455: 4ca25b39236ab7c0
    p456: 7bbe099979d0b804
    p457: b055d16263cd97cd
    p458: e43eb360f0603eaa
    p459: 91a9e04e4e1283fe
    p460: 6a06ce28b7c1eb31
    p461: a1aa879142c571b2
    p462: e07213e63fb0acf4
    p463: 1b76d0943d6e7f3d
    p464: bcca2eeaa01ab3c6
    p465: d2309215e4b26abf
    p466: 1065129e367d7bae
    p467: 57cac4488653e929
    p468: 45934972cbd0212b
    p469: 33337e70b796eb8c
    p470: 238d7fb9581e8f6b
    p471: 43de6aab2f13542f
    p472: cddf8c8ae48d54f4
    p473: 16ce81ba3ff67079
    p474: 232c5fadc9810a51
    p475: 79e46768f3732608
    p476: fd40f8f5fdfa44d7
    p477: caf64f5dae494649
    p478: b523030aa3b96267
    p479: 3b6c650e68c9d532
    p480: cd160ceeee063f6c
    p481: 860a1342c053c251
    p482: 65253759080a51be
    p483: 3c7dc46ee1027392
    p484: 33d0a4f6b40728e3
    p485: b79bb3971ade2220
    p486: 3d547dacce1e0aa6
    p487: 70e644fed85939ec
    p488: 0d4e4cd44d9d282a
    p489: f393a5a8cdc8f833
    p490: 9f2116afdceb519c
    p491: f36e64f4b2d54056
    p492: ae58648819eafaae
    p493: 6ee7a8d5f79bb539
    p494: f105fd485d1862e6
    p495: edc16b179eb65c47
    p496: ce9f993e56c933e7
    p497: d1a81c1102140d1a
    p498: deb5950b71286341
    p499: b5b489d2ae659a42
    p500: b865702996bd0d65
    p501: 5549d78cbfc39021
    p502: 165cd31b772ff02b
    p503: 12bb67d1cd3b3309
    p504: bd46929b124c2c70
    p505: 4b26b03c4fb728bc
    p506: 7e561af95b63e3f2
    p507: 8e737689b4c2740c
    p508: c0e1ee860a525121
    p509: 5d39de56c602acd6
    p510: 81b578d4fa614d92
    p511: 2a96c3fb1e88a614
    p512: 152e66ee395e4b7d
    p513: 0cd9d0c563ffd3fd
    p514: 8c05e89360eafb23
    p515: b6743c7450571d5d
    p516: 9275e618a62bc0fd
    p517: ec4a35e8e111a814
    p518: de29d8758abe3bec
    p519: 2f4fbe642fbd2ce2
    p520: 760b107e6057d483
    p521: b95f9e39c460b9c0
    p522: a675e4775a421f85
    p523: bb0a1780336372be
    p524: 792af0bb1434abf4
    p525: ddf41e6ea43621c7
    p526: fe1f4875b1f0ad56
    p527: ef51b6400e938610
    p528: 8fff0f9ec9fe9de0
    p529: 8c7d675af8374839
    p530: dc2d24aef5b8e77e
    p531: c7e4e6f93c3a51ad
    p532: c299ae1cfdb0e882
    p533: 8a153606ee41f134
    p534: 0cd4fd703143de4b
    p535: 8512af6d1f7ee4a6
    p536: 9b35a395784d3fff
    p537: bd35f1f7700390e6
    p538: e680327a5efcc096
    p539: 1cfbe7c670a4ed04
    p540: ef0b8a1b454b5ce6
    p541: 68a6688403dfd296
    p542: aa2910f5e701c9e4
    p543: 25ec1718e6a5bce5
    p544: 95754f0241518d1d
    p545: ff630a1fc8662640
    p546: 34babd1b77672e84
    p547: 5e4a918f151671e0
    p548: 83c1007c43193298
    p549: a4839f13e49cdecb
    p550: 0a1c97a9aba47ca6
    p551: 0038af89560c571f
    p552: 58b05780c7f50794
    p553: fc0f47415795ded3
    p554: b4309b294367ded3
    p555: 3f0bda591895d084
    p556: 1d263db923b2b870
    p557: 2a86b5dc2971a666
    p558: ca7bd6d6c211d974
    p559: b7ea2ae19b6d6ebd
    p560: 77dc6023105b6421
    p561: 25e08b6a20b55b63
    p562: 89c7ba40a97951e1
    p563: aec11dceb86716f5
    p564: e795e3064c80c4d0
    p565: 549001b5708270bb
    p566: ef7bf7ca2054ae18
    p567: 07d805de21350849
    p568: 92ef02cc010c2486
    p569: 6541dbf8f7f07ce4
    p570: 36c747aae68f83d0
    p571: 6a156fb617caf525
    p572: 4a41adf8ccddc9e2
    p573: cc46fefc392c9519
    p574: af67dd63dbc4e84c
    p575: 1574d191adf8f4cf
    p576: cb430a2bcde8044d
    p577: 0a31d49cf9f3e56e
    p578: f485c292222caaff
    p579: 1dd0e91e1370d94c
    p580: cb7e86ec7035eeb4
    p581: cd615473d8833807
    p582: a227f710f033ed58
    p583: 8ddb93ccf9ac428e
    p584: 2c1cd2ac61f306ec
    p585: 217ec5d9244cc9c7
    p586: bc35507811802907
    p587: 05599ec1fe6463e0
    p588: 9c6eefc3a19af030
    p589: fb8f210b0791d463
    p590: bad2ded35b19972d
    p591: 5f4a18f2e1de77df
    p592: 99e889d60a8ac16f
    p593: 0eba8dfe4d21c990
    p594: 63090c277be8c0ac
    p595: bd657fa212b1c8b1
    p596: 06c4482d3b636ec4
    p597: c97bb0ebb083011a
    p598: 1affbf410a70ce53
    p599: c26e1fb98157ba0c
    p600: 2ac071214aaf1f41
    p601: d6d1cac978908415
    p602: e45ce69cee0c6972
    p603: ef357d5305ee7104
    p604: 5845d6984c546149
    p605: a3a528da760f4a6d
    p606: b7f77e5964af9df5
    p607: d7f6194116b0e8bc
    p608: 6d084d333796f735
    p609: 171a64de6b4d8233
    p610: 4ddcacbd027699b9
    p611: e05cd72d1403c787
    p612: 42cd097c12ef5f0b
    p613: 143f8d7aa3ee5e3e
    p614: dbfe3a2d2dde8870
    p615: dc319ff6967fe2b8
    p616: d6159060126f02e4
    p617: 8c74eaacd40052de
    p618: 1bed6933078c79fc
    p619: acc3934d77e4049a
    p620: d1352d48be57026c
    p621: 8968dc70426cc0a4
    p622: 62cb18d064c31032
    p623: 5b872bb5e325e101
    p624: ab282164e48e3e79
    p625: 2b6992e548c30a1d
    p626: f08c5c12f9c25976
    p627: 87b43aa0bb46ff00
    p628: 6e92bb5a94ec9320
    p629: e93dd84a262ea083
    p630: 2682e73ebec35bea
    p631: 570d4930ad769fa1
    p632: 5ba32d3e6c505ec3
    p633: 3a2888ca69c60850
    p634: cd8f5a2db8140ef3
    p635: 61ea500611da94c7
    p636: 63e11d0fba396b0c
    p637: 3f9c912b518b2b4b
    p638: bedba219e8320b8c
    p639: a89e24ec99b3fe41
    p640: ec72cac7f0b295ea
    p641: 16666f7762cdf2aa
    p642: 2b56d014e16a6b4b
    p643: 170abe76b7f6092d
    p644: 7ad23f69d829e0d0
    p645: e31e082950de1bb4
    p646: 54d9761054d1cc7a
    p647: f2202f15e60f7eca
    p648: c57c86e816129778
    p649: 6ae69e81278c53d7
    p650: 366a568f383cb21c
    p651: 9056c9b7e690f78c
    p652: bf16a88637bf1e03
    p653: f98900e96f6a68e4
    p654: b78003eaea04bcd3
    p655: 457eb27b97caa42a
    p656: deb08c65ba133653
    p657: ddd18906e7318774
    p658: 0a934d4322b7da22
    p659: 0a49efa620f05c3a
    p660: dd597d8dadb67285
    p661: d5e583581b760bbc
    p662: f863c479d57a459c
    p663: 56aba77c8ea02596
    p664: 83ba95f2555de932
    p665: 8c6dc4af22a0949c
    p666: 61f8425c1ab9cda1
    p667: acf7b84ed234afec
    p668: eb529f599f07ae78
    p669: 5974125d0d9d2bf5
    p670: 86677559a3d798a1
    p671: 091145e53dbcb012
    p672: 1aa79f09240f0c5c
    p673: 2fdfcc39a9c01ed4
    p674: 7428291da9ca109c
    p675: d07388ff1993e6a2
    p676: 4a6f3fd7d7c2b211
    p677: 3deb553186d8e297
    p678: e2d09a476bbd1410
    p679: 8e08ace4dedb8769
    p680: beb517d6ef85b268
    p681: b84de15734088b73
    p682: 59274f8a18a4e42a
    p683: b7b891acc1b475e6
    p684: bc63121fc4cb6fec
    p685: 3bbe7702813c076d
    p686: 5351ba966e19a37b
    p687: ca9cafd035f4a1b4
    p688: e5f7efbb3b6c3ddd
    p689: 73510bedbed378ed
    p690: 5d33db4e4865807c
    p691: affe1299fa777994
    p692: 4ff1bab2312e84c1
    p693: f1eea7f817f22a96
    p694: 01d6ca83ab86a468
    p695: e24d65f9d5d6c67f
    p696: dc92b2ac3b25da98
    p697: 2be2b4c6ac6ac268
    p698: 791dcac1d4ff80fe
    p699: 05c8487887d3aad1
    p700: e4e2786f37c25093
    p701: 25680679d39c8f11
    p702: 5120bf2345cbaf8f
    p703: 147c517dd3a410d4
    p704: 634083dcfb09e083
    p705: 91cdcdfd5dde0cb6
    p706: 648e403df87f74cb
    p707: 0a691e10ebf6a067
    p708: b52ddf296b6dc1d5
    p709: 9ec2f3d4c7101314
    p710: f3215e69b8599c3a
    p711: d9d573dfdccfdb40
    p712: 9a77ba5807420d32
    p713: b29798c321d0809d
    p714: 8592fb7a87e85bc5
    p715: 1f75937c50a867ba
    p716: 9129b37df5e71e4d
    p717: ea248df0c6d8a737
    p718: a1c90d6726782d72
    p719: 05f5d61b09b5c6b7
    p720: 9b3b0041603365fe
    p721: 004b5a8649144038
    p722: 7b0449cef5804edd
    p723: 4e295679622b01c9
    p724: a8917192532e132f
    p725: 6c80296f86c3dce5
    p726: 57d881d60ea4245c
    p727: 7b3ec74f65c16462
    p728: 3b04c9d6aad8b20f
    p729: 8f4cace37cd18964
    p730: 682518d599da0c03
    p731: d84c22aa7c7b0286
    p732: feb81c6ffc1ae1c0
    p733: d19c25d80453a461
    p734: 1b8b2df27335e102
    p735: 00c755f200651fd1
    p736: fe77fdcdb075ca84
    p737: 216866329530ba23
    p738: fd51c36e47af8b19
    p739: b4cf43c4d10f89ac
    p740: e49b78d873cb76e5
    p741: 3b23a1b7ac8f97ec
    p742: c27cb8e5e370b384
    p743: aa8a340247129f4b
    p744: 40a028bb9f99188c
    p745: 5d178620b6f5adbc
    p746: 20441da4e9cef355
    p747: 4f8f05647c1d8e5f
    p748: 21ebf98311245974
    p749: 0dcc30b039b51c25
    p750: ba94c4121d6041d7
    p751: 6bc079ab309c1b2a
    p752: 2a921a980ba649c9
    p753: 8a7beaca809e0899
    p754: 4eab35538a8d0acd
    p755: c955c3ca1dbaa0b0
    p756: e4062e0abd923450
    p757: e5d738a592a1fc77
    p758: 6a5267a0404cafb4
    p759: d9a215e815665c7d
    p760: 158059ff211b4aac
    p761: efa6760d628d70a6
    p762: 5c00cdc1900e61a8
    p763: 215f79bca7d6a401
    p764: 242509e44b9802dc
    p765: d95aaa4a21de8ad0
    p766: 1d2c6f6cb3acf563
    p767: 6444baa4dbe632fa
    p768: 785765e6b69aa463
    p769: 5a8a663bdd203efd
    p770: f548afa72c140e3f
    p771: 2fd7240c2e90a6f9
    p772: c556ae97da5a0e90
    p773: e39291eff0011f2b
    p774: 1260d5b75a439fa5
    p775: 674c9db37b1ba396
    p776: 075a9ee458de11a5
    p777: 619400cb74009f4f
    p778: b20c77eb0ba17424
    p779: 5aa9744ff48d809c
    p780: 3b569611b6e6fa8d
    p781: adae43cc93ea5bd8
    p782: cd703d2f6cf77f09
    p783: d105f5aa8a2132bf
    p784: be7c7bcaf90ade36
    p785: aa4ca0deadaa1c3b
    p786: 1704abfd5862d7a8
    p787: 16edf5e48659f5eb
    p788: 510496feacf85c4a
    p789: 88764b0312ed9018
    p790: ca090ae4e37ce8af
    p791: b20bc1a86df622b3
    p792: e45e2ea3cfb917ee
    p793: 001d5883d79f094d
    p794: c2cbbc95c13598c0
    p795: 29b6dbd25bb94774
    p796: 611e7f4c5aecfb49
    p797: 51fed4b1dc9f4d0e
    p798: 3a10730770f62d22
    p799: 88218a5a9dc311f1
    p800: 9ea82c3fd2f66773
    p801: fcda4701c2827564
    p802: ee6e5674ece4447c
    p803: 30da563b895cd3e6
    p804: 546cca70c933ff99
    p805: 105f4e068730f9b8
    p806: 98e48e46a7e274e9
    p807: 472bc027bfc3ffaf
    p808: 6b26e795fd17f01c
    p809: b1f550f13c481090
    p810: 858a7955d4f74fdb
    p811: ca9d35c2c1bf270c
    p812: fdac4fd03d7b3f52
    p813: b5482f36e3894d09
    p814: 1693461c8526e1fa
    p815: b5ee5d5aac80f6a2
    p816: 6c0d709ffc7916d8
    p817: 4e97d0088b9b0d49
    p818: 60f977df7c4caa6a
    p819: fcaff83aad7b8419
    p820: 6a516d553494be70
    p821: 9d9ca1579caea225
    p822: 9bd319c1864e47ad
    p823: e247b0a72876d231
    p824: 3df93b534cce8af5
    p825: 0e240b08c2e8e801
    p826: 4aaa4276822051e4
    p827: e580b5d90eb3f6e7
    p828: 46fbbd71e312ebba
    p829: 931aa74711fa02f6
    p830: 70ba652b8f0fec1f
    p831: 187b41229f219b20
    p832: a1c10a98451cbd8c
    p833: cf4c9953589d86a3
    p834: 327adb0eb2c35b8b
    p835: 87348d4563a9c6e2
    p836: 1571721fc0d2199b
    p837: 3e6bebee4dfb937a
    p838: c7a0918071d83e03
    p839: e5ccaa858ba31727
    p840: 728eeec5c55e1383
    p841: c72bd4dff2fec9be
    p842: 236770fb9f3509a2
    p843: 6a1d2069b860037e
    p844: 214873be9fe935fc
    p845: a6189572251f4ff7
    p846: 3ab726d81db8ffd1
    p847: b10610e850bd62a4
    p848: d0aca0a2d6072fb6
    p849: 759fc52813404cf7
    p850: 3a22c618f918f120
    p851: 48ca5b27885c5fdb
    p852: 3891aa1f148ad609
    p853: ebaa1bfb2d12b28e
    p854: 1e07336532bba318
    p855: 2f9e7e4b2afe99cf
    p856: e9e858de98186f6f
    p857: 6f666a9b23b4091e
    p858: 6377128d1ade9113
    p859: db6ff197ec368b69
    p860: 7f17dd0187a2e247
    p861: e99d05a78d7299a4
    p862: 93024b88317f5841
    p863: dd3c6fb44e8f6e77
    p864: f52e73496aa622e8
    p865: d77abb9e1a97c5af
    p866: da21114db565f407
    p867: c795b75ab74f61a4
    p868: '4527486998513525'
    p869: a78b00b729a44e0c
    p870: 256ebc3dbc3ba136
    p871: 8494f423fb5ae575
    p872: 70fb34f748f29486
    p873: b40199900893bb46
    p874: 067ebcdbc09d1d2a
    p875: 80b435f336960e2b
    p876: ffaec7dd11ca7a74
    p877: bed4d7b2c0f8d1f7
    p878: d9c893f91e406cc0
    p879: 75d4d4ef16b28c26
    p880: c1373840c0ddbcd0
    p881: 0342d22cf49908e0
    p882: 1a6b03085e0149d5
    p883: 50a7dee3d8332879
    p884: 9e388c91ce062bf9
    p885: e1652424ae660ecb
    p886: b724c81c3d266cd6
    p887: 2fee2d9aa8551f89
    p888: 398bdb2974d79692
    p889: 2c17014fa33a76b8
    p890: ad76e99b6cd34559
    p891: 4a82f6ba2ec25432
    p892: 82305c3265f8eb20
    p893: 9028ee6a76e4d2e2
    p894: c60deb882ab69374
    p895: 5590c2cbca2c2eb1
    p896: 28ae906ff1429486
    p897: ad14005ca1f659ca
    p898: f75832b02fafe7bd
    p899: 4e1eb3c5ff973180
    p900: 68f499cf644a1b7a
    p901: a7567e3b007d9db1
    p902: 33930fa1c9d4d134
    p903: 46cbf478c4e2e176
    p904: 7653fd73256b9417
    p905: 9834f2a1c430061b
    p906: 188d0a246f222b50
    p907: 502fd028a0e9057c
    p908: bf0d61447bea066f
    p909: bb987ad203390643
    p910: adb0c7f8e3d9f2c7
    p911: e69c3c3e77bf5175
    p912: f798f973399b1c35
    p913: 65a99335c5dba73e
    p914: 9edb0bc7907ffce7
    p915: 0b15e1c38c7e4e12
    p916: 7959dbe127e3220c
    p917: 67b29b8c092d3f28
    p918: 73caac86b5a8cc1f
    p919: 06e45b633e778468
    p920: da072065c2bad02b
    p921: c0a4b46af26399f4
    p922: 947f45b9dd33e981
    p923: d6b51ed643ba7ff6
    p924: e4d8862baba6965d
    p925: a94e891cd6005e12
    p926: 34a039f0ecb70b00
    p927: e814794f34edb3d4
    p928: 0c7a711fb68fc2e8
    p929: 5406471315f859ed
    p930: 22ade2a9361a4424
    p931: c3bf46e54e351a45
    p932: ae988fd541cf96b8
    p933: b928aee1fb92321e
    p934: 3edff1ae0f269b7f
    p935: 9e7c60b127f3fc65
    p936: 612bfc678994dd72
    p937: 2e4b52e6c3d5c223
    p938: bff2608807109dfc
    p939: fc0980896ac34ba3
    p940: 68c0e2731fccc269
    p941: 11148b7f2ec49112
    p942: 7a0326988f8fb704
    p943: 9773210f512b3f07
    p944: cd0c8d39e41b4667
    p945: 8069c9ce56652499
    p946: 3a3832d1d8cdd695
    p947: 7c62ec942bcda15d
    p948: 5c74a1c0c63e90db
    p949: ff483fe54a000441
    p950: 96ea7563033feab2
    p951: eed37b9b25369350
    p952: b8218811e5dc80cd
    p953: 449bb5e83f71301d
    p954: cc0b3bc388fccd61
    p955: 6afc08ea151858b6
    p956: c46cb2b65a1b94b5
    p957: 6334f2eb6b254230
    p958: b48a03dd3a420b43
    p959: 60fcbd5b8e72da1d
    p960: 0812f5db61ce3967
    p961: 2a1bc66608a92545
    p962: b3d1ca0dccf8f0d7
    p963: 9f0a1ed4e2a410de
    p964: 643f85e08694271f
    p965: 793a4ea9856bda89
    p966: 1c5089a7b69de751
    p967: f01b08b1edd5438e
    p968: c8c37a266bcb85c1
    p969: 201ceb684638efbe
    p970: 7d6b9a7a456ee5e7
    p971: 6661eff2fa25003b
    p972: 32445dcb1d33c59a
    p973: a3be0b070093dad8
    p974: ca26a435e75540f8
    p975: b184e51d939af025
    p976: b0d68b18aa0864b6
    p977: fd049d31b2f11459
    p978: 00f4b0f180d2ba44
    p979: 01f3ab3e70ebe9d4
    p980: ef577b4e7bc27d94
    p981: 0a8e58675d775e22
    p982: ef42f6e0da6a22ab
    p983: f343283c501815e5
    p984: e8ba148513531811
    p985: 9285f2b5c0ea3ba2
    p986: 1767ec51b3f7c2df
    p987: adaecb4ebac0c39b
    p988: 4cca6e004b25bb13
    p989: ba65f994934e3319
    p990: 36e4e31eca20f659
    p991: c5884f34566429a5
    p992: 510413aeece8d426
    p993: 78f70bed9b2ab39d
    p994: 91c77f3cf7615868
    p995: f358684bc7f845bc
    p996: 3ebd48b75fd0f503
    p997: 05434ce39f3876a0
    p998: 2900a53896b18cb8
    p999: 874dff0c74c5994f
    p1000: bd9ad07e09a6df97
    p1001: c3ba630e778092d1
    p1002: 37bc10b4eb7d128a
    p1003: ddc6c98dcbe6a283
    p1004: abd023f16eb15808
    p1005: 95193573599c3d2f
    p1006: 683c5a71a111ecb9
    p1007: e694a8b91d78be3f
    p1008: 97dae244baaacb8d
    p1009: f19af9df7a7e40e9
    p1010: 263107b01647a2de
    p1011: 000a1fbda8f60045
    p1012: e37f7fd47edde89f
    p1013: ff9d2b8b3378aa6d
    p1014: ff3cd4e684b14d13
    p1015: 17a2aa33da063016
    p1016: 66633c91a33909cf
    p1017: ebe1d6ad4e435fcd
    p1018: bdd234bf2483756b
    p1019: a57c5e9d2fc803d0
    p1020: d3001e2ffe4b82e2
    p1021: ffcd8ae619292cee
    p1022: a2f543031909e63c
    p1023: 76b01b61836ba65e
    p1024: 9b9a53d10089d8a8
    p1025: cda778fb3fbf9d69
    p1026: c47432c8ed9497a1
    p1027: 4b596589129e5417
    p1028: 2c7cfbdaccd5ef12
    p1029: fcb76be27a364bb4
    p1030: ec0099d2b588b6a1
    p1031: 973d283bce3d0ab1
    p1032: f2e7ef3fa009e917
    p1033: 3790bd53d9e5e825
    p1034: 249134c6c34c4c72
    p1035: 08a6d74cb09dd5e8
    p1036: 27e436dc9df58b68
    p1037: aeddfaafa7fb33c9
    p1038: 402daae6c259b115
    p1039: 78e70d7243665c40
    p1040: 388b2f52e8636660
    p1041: d1e2b5d63c29906e
    p1042: e64e44db1d14d500
    p1043: f351f849274950ad
    p1044: 6b91b2e5cdbc7b8d
    p1045: f6f10b9e83f06f88
    p1046: 0264b974727e7043
    p1047: 0bb48d51afd85573
    p1048: e657463f92a685f6
    p1049: 8284489f7f8eec08
    p1050: 04635ed5eebc70ba
    p1051: 9087a4dcc6925242
    p1052: 91a23ce52e6787f6
    p1053: ea9b9d53a20299f5
    p1054: 137726e639940cb6
    p1055: e6ed6cea89be3885
    p1056: 67dfff1fe5b43337
    p1057: e7041638980a32ff
    p1058: 154b5dde762b2a5b
    p1059: 26b9dcc74dd66243
    p1060: 94cc74ba6e24ca0f
    p1061: 331417081b356c26
    p1062: 5e39f558070789e4
    p1063: e5f0aa4e25410b9e
    p1064: 0c61027f7a8092d3
    p1065: 100e5c712937208a
    p1066: 4cfaaad4362f5ed9
    p1067: 8bae268640de252d
    p1068: 80e72628de37569f
    p1069: aef3ea8006363b7d
    p1070: f015f51aeadab25c
    p1071: 9fc7ac963cfdad7f
    p1072: 485f5e74c0db6f87
    p1073: 870fee048c727a8f
    p1074: 70045cd99e1304f8
    p1075: 00dd08fb64179895
    p1076: b6e0d0366ece9ef1
    p1077: 04780ac5eb089e7c
    p1078: 804c2629c9d3d828
    p1079: e2c1c535e4c64380
    p1080: d96fef3249d993b6
    p1081: 229737affbed2c8e
    p1082: bb0021ce3957b29c
    p1083: 476b072da498dd54
    p1084: 664021a95623495d
    p1085: ac36eddac9426641
    p1086: 2a7f61c21270240e
    p1087: 23e5e63229890a24
    p1088: be53ee843b48ed3f
    p1089: 226d658e818b256e
    p1090: 351e145ddc4acd25
    p1091: 4adeefb24f5f09b8
    p1092: 2ba07d92afb00ed7
    p1093: 282eed9dfa54f7d5
    p1094: e4b3905485908b1b
    p1095: 07ab301680524d96
    p1096: c05f2b42951363e6
    p1097: ef70469cd9f7b97d
    p1098: 907063947bfec85b
    p1099: 65aad5273cf9170e
    p1100: df7bf064c8d75cdb
    p1101: d22c4711e2019baf
    p1102: 1a448364fa1a75d3
    p1103: be31ec006e2d4a6a
    p1104: 33d5e1957c429ca6
    p1105: a40c2aff3edd0c6e
    p1106: 81cbed2ea23c3d06
    p1107: 4486fe2c971afff6
    p1108: c5483f7757c08dd2
    p1109: daeaf270a1483019
    p1110: f2200a21c1ee7957
    p1111: 3469b9a765a10a88
    p1112: 4c58cc85fb340c9d
    p1113: d718fd5dfe52da4f
    p1114: 8790124b6465ec22
    p1115: 3c06f6c0fe27de2a
    p1116: 0a97cb5f24282580
    p1117: 52bf266f20f47abc
    p1118: 1b12b55d781e24e5
    p1119: 9e20f8dc774e015e
    p1120: 20e50fe674b15e35
    p1121: ff5bd55829f2904f
    p1122: 13b526bff21ed357
    p1123: 7d165ebd530ecb61
    p1124: f9065770e734ad28
    p1125: ba8ecbc7833d6056
    p1126: b2aa6023f949652b
    p1127: 19a096d2ab166604
    p1128: db0ff3368df61f4c
    p1129: fdccef279bd824ab
    p1130: fc94dd5552bcff39
    p1131: 67e31e17d147a7cf
    p1132: e802eacea11d48b5
    p1133: c564532099d46b14
    p1134: 654def70846c7ef6
    p1135: 383c60cecf8db57d
    p1136: aa637880f448d1e8
    p1137: 777436fc22e6ac44
    p1138: 9d51ada45ae484c4
    p1139: fd2e6b591631a448
    p1140: 91394ac1de2f892c
    p1141: 129a0025060709f6
    p1142: ffb120b7a8fe7501
    p1143: 5e12c2211afddb42
    p1144: 0351a0226f5cd6f9
    p1145: 51e412877ed02016
    p1146: 33339d391cf610b9
    p1147: 64ea8f32e1c2c469
    p1148: ce7baa6c01892bc2
    p1149: e250e31870d914a5
    p1150: a30e96412eaec26e
    p1151: 9fc711ea12dbd013
    p1152: 953e0ce1337adcff
    p1153: 0d922fcb2677e6bf
    p1154: dc4ff65c60c88454
    p1155: 25ee86e88c66b7c3
    p1156: 8fe9d6ef08bff647
    p1157: d1cf2825c31383ea
    p1158: 51995b1da00d77c6
    p1159: 53be6cbeb6cdefe9
    p1160: 123b94cb242ac040
    p1161: 5cd3e77ab6fdb27c
    p1162: 86ffad206c4d7f25
    p1163: 93dee94fad1f04b1
    p1164: 9fa9a17ce321a3cb
    p1165: 164e807958f4cc40
    p1166: f716b107877024f9
    p1167: e44df25adf64bc48
    p1168: dfd36ff57d676061
    p1169: 6d6c6a5f032ab948
    p1170: 18c892528e516a52
    p1171: 7466ab245661639e
    p1172: 3429fcc0022a09f0
    p1173: 195b8b13b234d9e6
    p1174: b00dd4b9ee46c1fd
    p1175: b5f3727f929309da
    p1176: 4b656caee6538fbb
    p1177: db1e909f70a49e94
    p1178: 31c28af997ff6ae9
    p1179: ccc915ad675adb85
    p1180: 9bcc2f293c521088
    p1181: 5ebf6067da2a4eb3
    p1182: 2361e4ce9f5a60e1
    p1183: 60e44e10fe0fc329
    p1184: eda0fb71003e1680
    p1185: 4efd170ac1a1cacf
    p1186: 3d834d4a9ca464d5
    p1187: 149d50956866c86a
    p1188: 6891a06ee17cb5e0
    p1189: 61b9f8b9a4a8f11f
    p1190: 1c2e57379a170b4f
    p1191: a7fabcf389475c08
    p1192: b95f3a3e7dbce864
    p1193: b585a73605523751
    p1194: d2cd0f5790b06ada
    p1195: fc6aaab539573b01
    p1196: 673ac36621193b67
    p1197: f27e5ce718d94716
    p1198: f83ad520030a37dc
    p1199: 84ec89af6c51fcba
    p1200: 4a355120728b5042
    p1201: 02e61b0c08d7ea47
    p1202: 27e415160f45680f
    p1203: f34305bbba11ff8e
    p1204: ad0fe4985ed4b06d
    p1205: 31591d4d766c2dc5
    p1206: 0fe383d8dd56403a
    p1207: aa75406aa09ffb45
    p1208: 7c9d2ee219fe937e
    p1209: fb9551fd755fa393
    p1210: b166d4879757dc71
    p1211: 72582ee26150644b
    p1212: 67b58fe9401e3e54
    p1213: 842e9bc2c40fadea
    p1214: 112149c521144bf9
    p1215: cdfaa241045dffb7
    p1216: e97ab089cd663468
    p1217: d0b2117aa8bfbc56
    p1218: 58c64527a23c60e2
    p1219: d91f480a45965e9f
    p1220: be8a2cecc77cc5e4
    p1221: 38e9d21ca6958ade
    p1222: 51a754d0470726dd
    p1223: 971bc75653e8bb57
    p1224: d48ad3ed53c2ca87
    p1225: d5172f84c621713e
    p1226: 5ee9e47142a19daa
    p1227: 1fbe4a1acd3f8254
    p1228: 8ff00b6d3bb2978c
    p1229: 5a2253ba93c5de3d
    p1230: 03e02f823488586c
    p1231: cdfea29989cf96fe
    p1232: 4861fe8944a3a0bd
    p1233: 484f308eec0ae686
    p1234: 3c3ff69d4d0ad235
    p1235: 73981ed2dd99e8e3
    p1236: 0fda17c9add9deeb
    p1237: 2b0ee16a48c808e3
    p1238: 8fcb7eccbf81004c
    p1239: 8c2ff76ce94f8c50
    p1240: c2fc42aeef3d52a9
    p1241: 5fa4f63f3ea9416a
    p1242: ccb0a2813ae58741
    p1243: 44ec8370f78e0d14
    p1244: 01e3c9e8b456789c
    p1245: 852e1ff1845677e9
    p1246: 46ffbc0fd1dab3f5
    p1247: eaae0aa0bc1d6806
    p1248: 74390dbc3f85417f
    p1249: a5729cddd3c628db
    p1250: 23fac16c7bc2d0a8
    p1251: cbec622cd27985c8
    p1252: 5be55d06b2454497
    p1253: 0616dc691e7a7e3d
    p1254: f204d69900dc423d
    p1255: e8e79bb49d2f3d35
    p1256: 23df9b3cffd3f05b
    p1257: 428a6a6438348e6f
    p1258: ddbbd170f98ef4e6
    p1259: ccc60d1341f2e9a6
    p1260: 33ef74e27e7906e4
    p1261: 529f6909de1fe73d
    p1262: 53274686b915188b
    p1263: 229d4e94f9e27cc8
    p1264: 332862235730eb7e
    p1265: e6ec8dab59e20e94
    p1266: c22118a47c971a6f
    p1267: 8e905ec63cd7f9c8
    p1268: a370d18fb8ae2f50
    p1269: 875795f6d1e0fc4b
    p1270: fa7b358b2d0326f3
    p1271: d992f9d44e58658f
    p1272: aae6d957ccffb788
    p1273: 439b765265e3ac35
    p1274: 6368261a01d55e2d
    p1275: f3ee91d30e44fafc
    p1276: 02d054d73d63d534
    p1277: fd0e921db5f71f46
    p1278: f256942987cd35a4
    p1279: 80d08a0910c4d418
    p1280: 97fa854ba60bf267
    p1281: e3c2f04edfa17d8b
    p1282: 9fd7ee0e56a3e1ac
    p1283: f781905a15f8c1a6
    p1284: 10e86af805e5fc72
    p1285: 160b37e91699b407
    p1286: e2a717d6924d4be0
    p1287: 054abc76c9866c54
    p1288: 8e15dc8ff8eb6a77
    p1289: e33de218986901ad
    p1290: 0e7d547ab8e077e9
    p1291: 101a001a268a1b26
    p1292: 1f98f96ecbb79a33
    p1293: e5cfa9108e308bbb
    p1294: 1b719b8b89185239
    p1295: c6f20bc064e40026
    p1296: 006f3145ed9d43a5
    p1297: 5346793d93a50c7e
    p1298: 679d86da4cdf857d
    p1299: e437a29622da0100
    p1300: 6baf2d92fee25d18
    p1301: 8e1a36bd5987bc45
    p1302: 7e6edeffdeb888d6
    p1303: 281aa30771325f59
    p1304: a119f50bf4e748b2
    p1305: fb529f957ef438d7
    p1306: 2e4ec145d26ace5f
    p1307: 181b81322378db7e
    p1308: ad2c60ed23807e5d
    p1309: 95100097adcbc4b4
    p1310: 3867d13c35847ffe
    p1311: 712b5376e4949475
    p1312: 6eb7c6fe92b7c714
    p1313: 888005183382df86
    p1314: 9aa0e24cb1f7d35b
    p1315: 2bf05de670658550
    p1316: ec3e8e9eaa1b9bd4
    p1317: 6ff81fef4d1947e3
    p1318: 6c5a7e299da43a1c
    p1319: 717cdb4a747967b7
    p1320: 757903d4ee050ccd
    p1321: fde70a26a73c0974
    p1322: 6bd7c4541de5ad40
    p1323: c81c39a4ec705f29
    p1324: 99c26d2a7a76f3f1
    p1325: 45ca861196cdb977
    p1326: 680804bee14ab220
    p1327: 88fd63399e7b3c49
    p1328: 4990a46b3ada51f5
    p1329: d9e6303dfcdfc154
    p1330: 65074759606d9f19
    p1331: 76b4874a402cb2b9
    p1332: 73552523d22b0016
    p1333: decb764f3ff4b0fd
    p1334: 4c8c6180c03b9521
    p1335: b6095618767c54b3
    p1336: fe0c4c8228885b30
    p1337: 19d95388d8b6f623
    p1338: 511b3cf9da4b5c12
    p1339: 24c3dba38ac40063
    p1340: 80c477829b74fca5
    p1341: d5babf2b9b548890
    p1342: 8c503a8c9aa31178
    p1343: 103862f8dcb3cb3b
    p1344: 33ab4c92fa5a51fc
    p1345: 8752a3dae0efd23f
    p1346: 2fdae7c9555ba8ca
    p1347: 0d7f12c9fc9d4531
    p1348: cf1270dbf935937a
    p1349: 5d7cc45ccb9ea596
    p1350: e09601947785b28d
    p1351: fecdfa82c1fa157e
    p1352: 96a5675958460d2a
    p1353: 224db89952c5fa62
    p1354: 83bd5ac523638eb6
    p1355: d28e56549ea7c0b8
    p1356: 54021b0cc72a77fc
    p1357: 5f1878409a3b9f3f
    p1358: 822330e59d3d35b6
    p1359: 5c74212b9ac5ec43
    p1360: a2eed3a8b32f8576
    p1361: e632cf6f77761466
    p1362: a92b1a4c5c190e2e
    p1363: 36b5911f871d4c0f
    p1364: a3c62fbf57c9a152
    p1365: 8efa8d1be856e06e
    p1366: 3a58a0ad6a429f06
    p1367: 43f332725643f372
    p1368: b6eb911bd1b1739f
    p1369: f87a5d4168d06c35
    p1370: 50e7da4951831d76
    p1371: 1063a927f4882889
    p1372: 41dfd8e3e97b37ec
    p1373: 0fa65723f8ef6e6d
    p1374: b12a6bb7dbd4cd60
    p1375: a167b351b9f60c43
    p1376: 66e3462fdae1df85
    p1377: 74509afb28c05d65
    p1378: d05d3c1afafee8aa
    p1379: 1f2dd6277a3560f5
    p1380: 9480485d2f729e5b
    p1381: d5859319ee73d367
    p1382: a045c7bacf50e23e
    p1383: 85b48074b0cc6c3e
    p1384: 6fbb2462fc7bdd5c
    p1385: 4db7c774b80ee736
    p1386: 52c5ffcde66337ba
    p1387: 7206272de7d2ace6
    p1388: 8c8ecd62418b46aa
    p1389: cbbbe0c559a96ce9
    p1390: c2171d79b668396a
    p1391: adab8113f5140275
    p1392: 785b331292271df8
    p1393: 7598366d506a0fe2
    p1394: 1a4b22af59429ab7
    p1395: 25023d3237ed2de2
    p1396: d7f1d2270929772d
    p1397: b70076cfe91042a7
    p1398: 76d0b25d26d78aad
    p1399: 80d7171c58802cf9
    p1400: 622ba1d721b32418
    p1401: 5c40d7eef9cd77ae
    p1402: fb3c04c41fbea2ae
    p1403: 46ef659313062b2e
    p1404: 8ff3e5b67b374159
    p1405: e2a0291c4057bb27
    p1406: 7ca55350f8d37131
    p1407: 47209cd02d89fb4d
    p1408: be5a64332498b1a8
    p1409: 7d0e7d1c37a38435
    p1410: d16476a7a1f4f246
    p1411: 1e070de1a5da2244
    p1412: 45c98a75f28dea71
    p1413: 03af26a91cf360a2
    p1414: 2ffab2196de3192f
    p1415: 3c5f7b69d259b10c
    p1416: 1ea1f4cfa4835299
    p1417: bc51a13c7ffd9ec2
    p1418: 52fb81811cd3a76a
    p1419: 4b25884c62d55842
    p1420: 3118e155e5a06946
    p1421: ffde3f16952fa5a3
    p1422: 48790a7d615997d4
    p1423: e28f8baa7f364bc2
    p1424: f735fc295023655c
    p1425: 9f26032cf8cb44f0
    p1426: 2e0110a47e2bcdd7
    p1427: 7dd60b5d19988455
    p1428: a17c729efdb62a35
    p1429: b66047149c28262a
    p1430: 1a5953c1e1d71a35
    p1431: 750e2e17680edd89
    p1432: 4ed6dcee6b6b3a2a
    p1433: 19d110524d3e5d69
    p1434: 04347e087d55d771
    p1435: d347b1900057e9bd
    p1436: c29dec18b573b217
    p1437: 617b4935499ca5d4
    p1438: 5dd9f9ae33262cfc
    p1439: 716103e06d054272
    p1440: 01003b2bf36f5b3b
    p1441: 2893607f499af731
    p1442: 18bf4618be51d16d
    p1443: 8800cc58abf71f78
    p1444: 3bfd53c63aaf73d1
    p1445: 5ad56dea06174d12
    p1446: 7c6adf87648c8b90
    p1447: 54780090785e7920
    p1448: 7680e2e75e877c86
    p1449: 86adb54c15e3dfdd
    p1450: 36cd863584487459
    p1451: bd1c1a12d52baf4e
    p1452: 07a766eb7338d6aa
    p1453: 6e4010af376fa099
    p1454: c6b71ccbb354bfe5
    p1455: f960a866b804e08c
    p1456: 393d1181a3a2f4b0
    p1457: 04649186b12bc776
    p1458: f91178f3a2c16ff9
    p1459: caa684f6c971ed0c
    p1460: b58629c37b53dd2c
    p1461: 0026cf2433fdda16
    p1462: b7f8ff50c27b398a
    p1463: 8f4fddf368e0e425
    p1464: d7124bf0c294e323
    p1465: 9daab3a9db36e191
    p1466: 1355f8b7e7dac127
    p1467: 05ea5996865d7535
    p1468: 2280a4278424fec8
    p1469: 388a808b9c4094d3
    p1470: 61ff194b3fef512d
    p1471: 4bd1c6fee9c2bd7b
    p1472: 06ed54f80858d862
    p1473: 6cf1abecea91866f
    p1474: c09f7bdb32160074
    p1475: 72a7ed4716236895
    p1476: 7a042eb115f368a0
    p1477: 5d749817edb71614
    p1478: e53a123f2e95851a
    p1479: 2da4ad202626ca2a
    p1480: 7af75bdf6d93374c
    p1481: 121ea6fed9685736
    p1482: 8df91670908f18f5
    p1483: efc87cf6a653a4bc
    p1484: 438f3ee71c022a1d
    p1485: 9abd8754c7fb4de2
    p1486: 8a1223e0d5344e78
    p1487: f1b10534be9ccaf6
    p1488: 0f1af6480df8c9dd
    p1489: c9d05e96c9023088
    p1490: 9ea31750f24f3ec9
    p1491: de3c4b2bee35c61a
    p1492: e3164934a9384f21
    p1493: 6c2a5b6cf6646030
    p1494: ec237b7b8186dea6
    p1495: fceeb49607876729
    p1496: 94d83bbd9b177487
    p1497: 7ebee07f3317acd8
    p1498: 8ad4c5cbc1c2c82c
    p1499: f854b69b7b13bccf
    p1500: 15927f290ba94752
    p1501: f61a9d7ee9b38135
    p1502: 40327ba90a4aef6a
    p1503: 67d10e04afeaa793
    p1504: 943b410a0b5359f7
    p1505: b68b525543908e03
    p1506: 8cb1dcc546096db2
    p1507: ca7ce33fa063fe33
    p1508: 8d5c74572d1b3b0b
    p1509: 6050bb747254a68f
    p1510: 8d8299d39f34cd36
    p1511: 17e90717a77a39d7
    p1512: 9d248523ffea9867
    p1513: 339a4576f5faf562
    p1514: 5e7b30248422a678
    p1515: 96e4ef690963f16e
    p1516: 77ec68b68d9e231b
    p1517: e5c481283c0d5e36
    p1518: 53d9147e947eb700
    p1519: a276f67b14687fff
    p1520: d2b62af7ea0a3c99
    p1521: b2d1c520c9a6b280
    p1522: accf8f25951c990c
    p1523: 760e50b29f31b8cd
    p1524: 3c95052a86ef6abe
    p1525: bd7438b817d24aed
    p1526: 7d94ed00f04f5972
    p1527: 33e4939f7aea3be4
    p1528: 560a8e2172299031
    p1529: 39d3328657a3e997
    p1530: 6097e9f944729c14
    p1531: fa974329442f59a9
    p1532: a72ca7968586c6f8
    p1533: edf67030f96b7811
    p1534: 39e84c06b297c63c
    p1535: a2f930a3746ed47c
    p1536: e34861587a65e3de
    p1537: ed3c3853511d8625
    p1538: 9431508a339baa7a
    p1539: a17ca4a46d8f7621
    p1540: 376f59888885c0d2
    p1541: deddaf3e226ba1c8
    p1542: 3041df05747baee4
    p1543: 006922702db68283
    p1544: 8633611d979e16d6
    p1545: 363345d42061dd1d
    p1546: 24bc79fc053ef0f2
    p1547: d1e7dcdd551f5278
    p1548: 15a081fc45c052f8
    p1549: f35fcffa781829d1
    p1550: b66c6c5a29f99224
    p1551: ab76f861854e4dec
    p1552: cd18776d0da31405
    p1553: 6854a9b7deb9cd65
    p1554: 7e9dacbfef84f095
    p1555: bda4e657130df339
    p1556: 5bb85f79b29b8ac2
    p1557: 86753c57f5b7937f
    p1558: dd18b157ad0748ac
    p1559: 7a71e6d2367db1b2
    p1560: 1d1d07c21aafea38
    p1561: e632f91ac2d980bc
    p1562: 8a21128fb09a2339
    p1563: d028875d7b656c4e
    p1564: 929d7e1c3264c0ce
    p1565: 9cd6a42d7955cd30
    p1566: 8d241e44845d596e
    p1567: 869d4c1aad0c5f17
    p1568: 58c3916a5ea686e6
    p1569: add204ea49643454
    p1570: b0cf1b0cd7293bce
    p1571: 6c5844e76d08044b
    p1572: 2648435673ce9575
    p1573: 49cf1b299e5d577f
    p1574: 04cb4945ccf59c6e
    p1575: 9390b8cc48513bdb
    p1576: dc8a9abe8807e82a
    p1577: 5017d6fedc79cec6
    p1578: 603f60730e451d77
    p1579: ff1a195597780ea0
    p1580: c08b896ee8de6ca3
    p1581: 128a5f80c7bcc15f
    p1582: 179b63ae51546df2
    p1583: 77d730f67512a771
    p1584: f802f4506512c430
    p1585: 2f03048082dd7ee4
    p1586: ed363b5bcd76cebe
    p1587: 29239085d9d3e885
    p1588: 35d2ce4c72247f48
    p1589: 601b6ca58d57cf4c
    p1590: 64da1aca6bbb79c2
    p1591: d6facf3131137858
    p1592: 052137db8d7df46d
    p1593: aecb093c11217bc6
    p1594: a4dc2b052ca52f2c
    p1595: 5e241f07082a770a
    p1596: 4f01556a9d2afa9f
    p1597: 0a7a7cfa386b36ca
    p1598: 1ebc11735958536b
    p1599: 88da1cd96d0768f1
    p1600: 57f46521e50ae041
    p1601: edf5aa9685ec872a
    p1602: 547682f4cf168651
    p1603: 0ba408a9d3c056a5
    p1604: 259a58ec17df74f5
    p1605: b6823aaeb023f244
    p1606: 72c4e3cba2923505
    p1607: 87a83f6dfd19f4c2
    p1608: 2109ee9c37dcb102
    p1609: 16fdd3739c1c2842
    p1610: 945a6c45e7da3197
    p1611: 7259d95d92e1a70a
    p1612: ff3aab77edbd09ea
    p1613: 0b15332f36ae528c
    p1614: b8b580412fd505a8
    p1615: d035d0122146dbeb
    p1616: 9c4ee22171976415
    p1617: ba0387371b7be27a
    p1618: c725d0e5194f8576
    p1619: aeba2f80023068ac
    p1620: aabcbaf8f4d4d58c
    p1621: a8f23ac2a62d6ee6
    p1622: 98637a1028e3b1ad
    p1623: aa1a7fcbb9bb6f4c
    p1624: f91f2f18064a8190
    p1625: 7cb20ec7271f9ab9
    p1626: 3fa2157899df623e
    p1627: 95682d86014f50b8
    p1628: 2792671a50f169c9
    p1629: 58e1a15099618e81
    p1630: b8744c9ae475804a
    p1631: f68ce1c906326ef0
    p1632: fba2e4ccbcc1fe3f
    p1633: 2f5f5e2d5c752f69
    p1634: e415774a7fa1e26d
    p1635: 73794d8824e65ea8
    p1636: bedac463cae74274
    p1637: c9d5e488dea0133f
    p1638: 05ce0cfc83c69e86
    p1639: 77d9bd59fa932eb4
    p1640: a68a2441abe38a1c
    p1641: 38d0b51f95c778ae
    p1642: 9961c2a9268d027a
    p1643: 979f457068f39b38
    p1644: 4b5ae20a47623264
    p1645: 0679903db2650def
    p1646: 673e2970185f689a
    p1647: 4e4971db60e45f32
    p1648: b20f23bd3f43ce86
    p1649: 6622ef9a2252d0e9
    p1650: b265b9a65a42352b
    p1651: d80a1e4830b6808b
    p1652: c9ee69cebf226341
    p1653: df67f19b5366267b
    p1654: a5568685ab85933c
    p1655: ea7defc893a73a08
    p1656: 790002d81dd4e260
    p1657: 2b06db61bf5c0027
    p1658: 2477b9183207318f
    p1659: 423c0a217d51b519
    p1660: 5debfd4712a0e4bc
    p1661: ef14082d03baa089
    p1662: 7cb1613f04e5d150
    p1663: b31911c7fb990f89
    p1664: 5313a61f1b098f0b
    p1665: 50c6638334b56acb
    p1666: 30e4207ea9f4532a
    p1667: 4944ff0e3ddd1951
    p1668: 10f12ce42d94e0df
    p1669: 6fcba04e4b992bb6
    p1670: d0cf8a349a022a2a
    p1671: 699efc04ab84e90f
    p1672: 4343142295786f76
    p1673: 621d9d096cd34388
    p1674: e0c7040280ba0937
    p1675: ced8dd967ea804d7
    p1676: dc44e59127169828
    p1677: 5c5860f4c6ef6f92
    p1678: 7b479cacf5f811ae
    p1679: 62be53e38d99554f
    p1680: b3b56c5f68962b5a
    p1681: 236a782f39266517
    p1682: 5597657973b794a0
    p1683: 01cb91d357d31057
    p1684: d713ea65911114c7
    p1685: 200af4cfe9cd70c5
    p1686: 3d0b337f1220db4c
    p1687: 1fda7e40aba1b63e
    p1688: 14bebff2939daaac
    p1689: e0eb22384a8321f7
    p1690: 6fc24e0a3442e392
    p1691: 6e7cc2c1c0313630
    p1692: db362d9edb1c1509
    p1693: c4a6d1c77c655030
    p1694: 6d44a6e388141321
    p1695: abbabd3f74fe3a5c
    p1696: 01caf6943211c96d
    p1697: a66ee053b68ae2cb
    p1698: 5fc7d91444fa162e
    p1699: 765c3e3fe0e92b17
    p1700: 74b52c3b11237cf8
    p1701: b1bb1e2a006cc6f5
    p1702: 8ad6dedb46184915
    p1703: 90e2a4cc4c90ff82
    p1704: cfca6f71c68fc6b5
    p1705: e59e319bd05aeda9
    p1706: 43a5f2a7d1514962
    p1707: 5b0b1450f13c2a75
    p1708: 6a3e858961338a67
    p1709: 5cbd26ccd01899d8
    p1710: f7a4d7b3b5dde02f
    p1711: e548da71dc356c70
    p1712: c9c8201bf38f818a
    p1713: b767a4a3b172a0b2
    p1714: 046fc271e166c671
    p1715: a03502d4d3598974
    p1716: 7a573d9c5dda5609
    p1717: 69aefad562df75d2
    p1718: 0bfa73aeeab05ed4
    p1719: 69e045dc185cfe4a
    p1720: 44db8ea15ddea0b8
    p1721: cf720c1a2b0478aa
    p1722: 4393b5fdc52a643d
    p1723: 52cecd9469bb414f
    p1724: 39bbbf99ee95f2b2
    p1725: 76d3f55d9522858f
    p1726: f0cb46f91f8e36a6
    p1727: 8ba9e492f4fbe7a6
    p1728: 2288d927a7e2438d
    p1729: e9c0968eb9584dd4
    p1730: 7a6665301c2a78d6
    p1731: 3c3565ba0ee40a64
    p1732: ebeb3945e832c15a
    p1733: a6f13dfc0f1c7ecb
    p1734: ef239b009eab639c
    p1735: bf0b43e571dcb92f
    p1736: 5474681c44fa4f7d
    p1737: 67c31ea2f94a6bc7
    p1738: 5c6a81a9bed49e6a
    p1739: 0892de52e9ee02e7
    p1740: 223db98d4ae63bab
    p1741: f21447cd9f9d5e2c
    p1742: 1df5ef9821c68c57
    p1743: aa5e86f77f392edd
    p1744: 7be4bca10b900500
    p1745: a2e6e46980e3b896
    p1746: 4fb7122ec4992dbf
    p1747: b7be63e176399ef1
    p1748: 4e0acfa88cce5774
    p1749: 15e3712fe9fd2803
    p1750: 1592f687df5b41b4
    p1751: c0ea4d8c98f866c6
    p1752: bcf27407cf6bbb8f
    p1753: 62c67a97454d3958
    p1754: 5ca2bf9e9a073eb3
    p1755: ff56ae11609787a5
    p1756: 7b374fcbc4fb3dd7
    p1757: c062c22aad6c8721
    p1758: f9bd1054bf957250
    p1759: bca5aaabf34e08bc
    p1760: 3ce68676ee60e3d4
    p1761: 6c010893c20b09e4
    p1762: 29891eec0e5dee09
    p1763: 159061e931997a16
    p1764: dada1b6ce55c04db
    p1765: ce38d7ed9e0e3ff9
    p1766: 20103e08a0a4b461
    p1767: 60d8fdda37299b8e
    p1768: 03a21ef18369c859
    p1769: c0add5f2b9f40af3
    p1770: 454f7d7ed094a9a4
    p1771: 90381ecddf674f3e
    p1772: 72f2fba9959fafb0
    p1773: 85437add2dc99c10
    p1774: 3dead9f60502fa1e
    p1775: 1c05e0434b068253
    p1776: e8ce1ecbbddacf9f
    p1777: 5de17cbc68d809d9
    p1778: d567a90842053821
    p1779: 9856b39c1643ec71
    p1780: 1cf2119276de2c0a
    p1781: 3fef6611d29f0261
    p1782: 0ec945171e951cdb
    p1783: e6708df4066965d4
    p1784: 8aaf7c3a65812fd4
    p1785: c5aaae389dcb599d
    p1786: 4c53f119b70b99c7
    p1787: 7362ecb85a25f58b
    p1788: 779a08b0ae417f4f
    p1789: e567449dae5372cd
    p1790: cb9c55fa8cf2a390
    p1791: a7a0d8a5d4539ae9
    p1792: 11d0db030bc4bfe7
    p1793: 848dbe3d594fc365
    p1794: 30a3a1828cdd19ba
    p1795: 5ac1d0fefb4aab7f
    p1796: 985c523df0c074c9
    p1797: 0fcc0c8d869fa932
    p1798: 3eb512bd8db0c5b1
    p1799: 68d0f859a1e747b9
    p1800: 5d33ce61b64ee5e8
    p1801: 97e2c97afdf3a36d
    p1802: 97997a36718e4ad4
    p1803: 627bd76eb72a986a
    p1804: e66e3a4bd5c05b5f
    p1805: e3d390c29f94f12a
    p1806: f7ac8a738f897213
    p1807: 9ecd10434295e5ec
    p1808: 9b5ab69b3bb7838e
    p1809: 902bf498cf5e11c1
    p1810: eeee3c9dd71d68c9
    p1811: 3c6b538546d892be
    p1812: 97571e762809ce88
    p1813: 6c3487be8ac573ed
    p1814: 66680442bac64077
    p1815: 90dccaa4126df23f
    p1816: 1d0dd968aa111caf
    p1817: 39e25805140f7873
    p1818: 68d5509184fd50a1
    p1819: 66f7e8d6fe15c29f
    p1820: 2ff9ac45df287b48
    p1821: f3248b43311d1424
    p1822: 6da71dbd4ecf55c8
    p1823: 455871118c755c73
    p1824: 37824ef19f942559
    p1825: e972577b2a3133c6
    p1826: b67ba1c278fa0510
    p1827: dd029ecd06a3b84b
    p1828: dfdfaf906e8b8bed
    p1829: 10ed86fb5bf433a9
    p1830: a2bbe14272c375e5
    p1831: 696c57798d922f55
    p1832: 735c78eb7fc0e400
    p1833: c8568992727fbb13
    p1834: 51c1064fdc46442c
    p1835: 26bb1a655963e986
    p1836: 4944443fe767802a
    p1837: a24b75e3bb3dc4a1
    p1838: 9af8fb35b35b6c85
    p1839: a9e05ab7282d236e
    p1840: 04a3241ca9b79fc0
    p1841: 03c1f5a8b587e86f
    p1842: aedad3782ad6af06
    p1843: f8788ef94b523f1d
    p1844: 15b6d99b1ef18288
    p1845: 61ecf02cd787225c
    p1846: 38fd9bc70a52d0fc
    p1847: 61d8cdc1d9ba64f4
    p1848: 1ba64c9db3c628a8
    p1849: 17617921fd801e00
    p1850: 88659f1593971697
    p1851: 866be86be7e54bae
    p1852: 78263f88c096a8f8
    p1853: da9a4afe9ce59e02
    p1854: 8c028dc4a1738411
    p1855: 3a485267f7128269
    p1856: 580b0220c5c5e21c
    p1857: e884746c5ffb2fa3
    p1858: c7ecaddd96fc4c48
    p1859: cdb82dac17737244
    p1860: c6a34267ff6a3d99
    p1861: af5b200840fbfb62
    p1862: 81f59f20ea61a1cd
    p1863: c8707cc4ed28e553
    p1864: 66b10f28dce885ba
    p1865: 5556a4fc02563d79
    p1866: b24f09e9b858026f
    p1867: 9ad09f09c1d323f7
    p1868: 2349e545fab0e99e
    p1869: aa3e056b4d77a851
    p1870: c908d66e6af8f97a
    p1871: e24be807820495cc
    p1872: 4add3fd9bfb6e696
    p1873: 98870af8dc7b56a2
    p1874: 2cca8fbe000ad4f5
    p1875: 30521404f983223c
    p1876: 3f57b7cd288db7d4
    p1877: 0c004f2a8d02fb77
    p1878: 1db6eb294cbafbec
    p1879: c3f9d251f5def367
    p1880: 193d6f035a9fc990
    p1881: 3243fc7eba3fa710
    p1882: e1e0d16c1a822e87
    p1883: 120cd432c948fcb0
    p1884: 2156c701e028c4f9
    p1885: f46109a43fe2e81a
    p1886: 58fc193c32f3d250
    p1887: 901037bdb9fa4319
    p1888: a1939d56b7566431
    p1889: 047bdf58cee2d843
    p1890: 1c1cbd33fdf3e808
    p1891: 11b8e925fd247462
    p1892: 87228f92e9f97754
    p1893: 2fe1c4aa4eeff473
    p1894: 953348d28d636d85
    p1895: 609772f127fcc334
    p1896: 20e637f859b42f3c
    p1897: 09b8f633f69006db
    p1898: 901ff156594cc4bd
    p1899: 2cb065810a743c27
    p1900: 50da1db55d3a0412
    p1901: fd3a91638574b5b2
    p1902: 9ca6985b68b8d6de
    p1903: ba666a0db39a2ef7
    p1904: 808b37af7c649e56
    p1905: 27488631b6debacd
    p1906: f1f326d49ce37333
    p1907: 293e68689f948ceb
    p1908: b5c9983a895510de
    p1909: a0b32d68f0ced874
    p1910: 1f91c2a6ee251766
    p1911: 3c5d88c5b6d488ea
    p1912: 478c344694a6e8d1
    p1913: c469965ac0906aca
    p1914: 97957fb984dfa6fd
    p1915: e61cf1dffb9f1180
    p1916: 7bb74d2c85c61581
    p1917: 584ccee8e2b1d5a9
    p1918: 2ca704edd881999d
    p1919: 9a384b19c9dcfe19
    p1920: ff8ac8cc33838c15
    p1921: 02ab50a3bef004a7
    p1922: 64785e5a87846055
    p1923: 390f8b43157e977d
    p1924: 195790cbd0ec9f97
    p1925: 00ae6d2a3c3a8852
    p1926: 62a0a7c67eeab433
    p1927: 74881bbc7720e478
    p1928: 89fbfd95d476378d
    p1929: 9237c6dacd0aa76d
    p1930: 547ecf4ab8750a15
    p1931: 678461ef9dce0811
    p1932: 04dee25ea2439af7
    p1933: fcd2d51bbb48f156
    p1934: b9d716876b3c8793
    p1935: f7f7cabac1943f6a
    p1936: 28f414191dc92ccb
    p1937: c9fe7b22d7546c2f
    p1938: b06d6a6c32731e98
    p1939: b33ea98784b139b2
    p1940: c7f046b0c4701a47
    p1941: 087590f7cd7ff3c4
    p1942: c35ebfacc80bd43b
    p1943: e9fe1fe321f0b1eb
    p1944: 66649c1177bfcd2d
    p1945: 758ccb51414f002c
    p1946: 92e38abc494de815
    p1947: ee11078453e758a8
    p1948: 73fd5856f28a6fdf
    p1949: 1ab8b33beac30efa
    p1950: 7e062b70159249b6
    p1951: 8e22ebcfe303476e
    p1952: e2e451aa6ec1ee4f
    p1953: 6e8a2ff67316fcef
    p1954: e198c9083503ff35
    p1955: d96999e1aa99eefc
    p1956: 3aece533e3a81756
    p1957: ca2066cc0dc70345
    p1958: 0344b1c0ad38598b
    p1959: b56350b69c8b8d25
    p1960: 11e9d6b24033197b
    p1961: b1b043a678870b26
    p1962: acaed2615fcdb791
    p1963: cb11bfc9a9af126f
    p1964: 1b3738f7494682cb
    p1965: ee77815913a6f4f0
    p1966: e7c15b0b7f7a7650
    p1967: 0d6337e797ab5ef4
    p1968: 187abbfb94693ca9
    p1969: c87c12a0af85ccd0
    p1970: 3f4433977121f944
    p1971: e4303be42bb6521e
    p1972: 00feb70789cd887b
    p1973: b7d379373d75d81c
    p1974: 77889518e7172912
    p1975: 09d11d5183b2f6fb
    p1976: 8456e4bbe192a51f
    p1977: 1ae58725b56c8bea
    p1978: 489e2687b886cd8a
    p1979: 265872d592ae9ed8
    p1980: 686e8aa961470b91
    p1981: 39bc85f349052bbe
    p1982: 485d32feb04a0e49
    p1983: bfbaf4b0432cab72
    p1984: 11e8af7f5a2faf50
    p1985: a13cfb2f652deee7
    p1986: 604090ed5ae06a27
    p1987: 088b91f8bbc12af7
    p1988: 2343a5cb9bad2b9c
    p1989: 3697c37615c4b9c1
    p1990: b526648400dfa75c
    p1991: a07be728e9361324
    p1992: a773c9852687d302
    p1993: 62c3724f204596a2
    p1994: e55f8046594cede8
    p1995: 2ea8603100542cf4
    p1996: e801b06a861c4699
    p1997: d9d8e6a474368832
    p1998: 8ab5a7c52359c5f1
    p1999: 116a7e2a250ec2fb
    p2000: 1967adced0c2e957
    p2001: 8303407ef41486c7
    p2002: 580bda684ac20c6a
    p2003: cdf02ac483f8dffd
    p2004: 556c5ebc3fd9e8e3
    p2005: 8c2e52099c359716
    p2006: 2bd8979150fdd50e
    p2007: 3a32df957bb7be63
    p2008: 7abdde0799d8ab16
    p2009: 727b67989a31e633
    p2010: 4166a8e76998799f
    p2011: 6c4ae81f520240ca
    p2012: adb5468fd24983d8
    p2013: 64b4f3aae7676abc
    p2014: 4b49e567f66fb8bf
    p2015: a78ad9b2685cc1b4
    p2016: c0e2549908b16133
    p2017: c9f688e72d527f1a
    p2018: d94e725268880a6e
    p2019: cb2e467a154cdad6
    p2020: 21962cb0dbc5d100
    p2021: e84f0586b108961c
    p2022: 42f3c7043004815e
    p2023: 51f1581813b132ef
    p2024: 838934b00fda5588
    p2025: 10e318eb56ddd3aa
    p2026: b60c3f0cbd769f20
    p2027: 31b2d5e8ca562777
    p2028: abed7685477b4751
    p2029: 5ba2ce1f42a9c7d0
    p2030: e6ff394a63bbc429
    p2031: 719471a98b0910d2
    p2032: 8b29a0cb4ce86236
    p2033: f616c60368eadec8
    p2034: 1e615a64a11a4f2e
    p2035: 2d3516476fba309c
    p2036: bd1e6beeb710e309
    p2037: d45ccc78ad1fc6a2
    p2038: da2fb2b526783dd2
    p2039: 34e13f4dc56b4406
    p2040: 3fff230681b542c2
    p2041: eec72a10a0b6aa67
    p2042: 7961a50b8c949849
    p2043: 6ceda25ec07513ea
    p2044: 1760528d98db84d5
    p2045: a0c2ddd85d54e651
    p2046: 3c42218b54df5128
    p2047: a51a93105bf4e8de
    p2048: d96f0a5561935f64
    p2049: 4450c41b3307a6ad
    p2050: 81f33aa61407cfd3
    p2051: 39a02458d6aca25a
    p2052: 6312a3ff4bac5d0d
    p2053: e451e2130b334f42
    p2054: 1abff820dc08b1c9
    p2055: 317812cd0d16871f
    p2056: 962f1daccd6096b2
    p2057: 2461006d3ada01ae
    p2058: 7e356b87b91a7948
    p2059: 4ef05773e38ff97e
    p2060: 0c0309764f0009f9
    p2061: 72e25392d1ee41a2
    p2062: 42451bf0f95e36a8
    p2063: fc7f2bbe7fb3689c
    p2064: a84842e56aba1a5c
    p2065: eed463345f589a41
    p2066: ab7b25d8b417903d
    p2067: 88e9520f5f467d11
    p2068: 56580836870820f5
    p2069: 2fc16778bd12a4b2
    p2070: 4274ad856d462f98
    p2071: 5853437d94b8641d
    p2072: cb92ae779e10c965
    p2073: cee9f69cf14b2f85
    p2074: e1480ec968fd6768
    p2075: ba01508a70580b29
    p2076: 418dc879ccef5201
    p2077: 99f48bf5763482a5
    p2078: 495db6be48e82ed0
    p2079: 3c51c85d12a2d6e5
    p2080: 2102aef7d0035884
    p2081: fc5860aca159c752
    p2082: 33c165eb6012c2a7
    p2083: 6b562a76c5f26409
    p2084: 6cd24996956465d9
    p2085: 871b4dfeb3a6e099
    p2086: 20c0edf8b76eaaf2
    p2087: 34055c0bd9678e45
    p2088: 7f79ada6c50c2ff3
    p2089: 9f930bb184780879
    p2090: 58cd5e071a9898a4
    p2091: 4cae7b61afb36124
    p2092: 9c87e1d7e5473f95
    p2093: f74f787de512afac
    p2094: 0d4ef8acb9d37a77
    p2095: f47ba70990facc1c
    p2096: a433427a818e0096
    p2097: 04a5daa61106c89c
    p2098: 454a3bfb8083ebfd
    p2099: 6808c5c9202d7825
    p2100: 4d75b167cd20f495
    p2101: 8ac745f38f905ed0
  tiny/long/prompt-300:
    input: f9d3f24c46e71fc6
    ids: 26 5 7 23 9 4 16 16 16 20 7 14 10 2 24 2 25 0 7 21 19 23 10 26 13 1 4 21 2 30 21 3 20 23 22 9 15 23 31 31 11 24 27 14 2 14 19 16 2 25 2 20 27 26 27 14 12 0 18 7 1 1 12 10 6 19 14 31 30 30 30 18 29 21 8 22 2 23 14 11 15 1 8 10 10 6 20 29 7 18 4 6 23 3 0 19 29 2 1 23 19 12 22 7 18 5 21 30 15 19 0 12 13 4 1 25 13 9 4 20 29 21 10 8 13 18 11 6 25 18 2 23 8 17 31 11 20 25 17 19 31 27 26 19 15 23 17 19 23 25 12 14 5 9 19 13 10 0 28 5 18 25 21 26 23 6 31 23 0 26 20 25 22 15 9 17 27 3 6 20 25 28 1 12 25 16 30 0 13 23 27 12 28 31 27 5 0 13 15 19 26 23 18 30 20 17 9 22 5 3 19 6 26 0 17 29 7 11 29 27 23 1 7 4 1 22 5 10 11 9 22 28 16 2 5 24 12 4 19 6 26 29 4 21 23 6 27 5 6 10 15 8 21 25 26 23 7 8 18 16 20 24 3 11 1 24 7 0 3 3 24 29 3 27 31 15 15 6 15 5 1 29 17 16 27 6 1 21 6 25 8 2 7 12 24 26 31 18 8 1
    embed: 99503a7b26332884
    ln1: 72c39615d9d68ad4
    q_proj: 302d73c8ae7f4e87
    k_proj: ae72376710c6c422
    v_proj: b0ca983cde9ff309
    q_rope: 983196948ea60a55
    k_rope: ed08b695f713df11
    scores: b207a457257052ec
    probs: a2ee8fa5a6ab4639
    attn_out: 341597b57a8e4f9a
    o_proj: 1181db3011cf0f9a
    resid_attn: df6f890789d5206b
    ln2: 4411de5e7fb47c94
    gate_proj: 0fa93a47f53743c8
    up_proj: f5231d70828d4a82
    mlp_act: 4a43aaad0fa065e5
    down_proj: 88393bc6df99c7fa
    resid_mlp: 5884fa4eb489fb07
    final_norm: c4db51c82e791239
    logits: 1888b457d661d3e4
    first_layer: embed=5e8478 ln1=fc3c11 q_proj=3b9c35 k_proj=504aa7 v_proj=d3ef00 q_rope=8696c0 k_rope=3aef59 scores=a9c579 probs=d4f458 attn_out=c0a5f7 o_proj=77963b resid_attn=a271ed ln2=bc55e6 gate_proj=d0594c up_proj=aafb2b mlp_act=de0634 down_proj=3ee0de resid_mlp=04f990
    step_logits: 33951edcfe367e37
    generated: 21 15 6 6
    argmax: 8dea4263aa61c52faf7e7d4484e60d226da1e00c3383a8e6bc4b3859c93cb103
    witness: 3ec7b6d4e98efbfc5a2a903a484340b0c7c1e4e87a8147e55b0e8a301dc78745
    p0: 2456871ba439295f
    p1: d09786c8eeab48ea
    p2: 3567f8f19fee2d97
    p3: a94a28ac7b9d62da
    p4: 5f8b316d192805a7
    p5: caac3cdadfeb1e7c
    p6: a2119cb6337e1e98
    p7: 8df7ba95354a1d80
    p8: 9c1bf00dac3ea67c
    p9: a83533da9c74deac
    p10: 0e0d1c93ea9d9c02
    p11: f6004cd357578b71
    p12: 0c0065c92090087c
    p13: f3d8b40a90b26172
    p14: f0f5836306d58ce1
    p15: 9de29f97b366a7d6
    p16: 7afb6d8cbc576fef
    p17: 639f7472e4cd4554
    p18: 51df789bb8892a65
    p19: 99eba9d082e070fd
    p20: 881ff5819f2aa080
    p21: 1b2610c2ee032950
    p22: 27f35cd01ec09f63
    p23: 6446eb8337afede1
    p24: 4e35038d534bfc14
    p25: ab6fc971453e991c
    p26: be5207464f75462f
    p27: d72588e0d78f0c93
    p28: 54f3b2ad9a1fce79
    p29: 4209ae7ed881aff9
    p30: 36aa137099c8de08
    p31: 633c37b3a0bf3f07
    p32: 3e9eedf51954ae82
    p33: e3c2ef0d8a90a67c
    p34: 074e89c4a89bde3f
    p35: 424e6df6fae8c84e
    p36: 2b155aeba62f7d07
    p37: 1a1d0650a9057b12
    p38: 27ce44794be0b973
    p39: 8362f7ce7334757e
    p40: 98eec979fdfe56e4
    p41: 512a9e0892631c8e
    p42: 1e3e488a8ec0a3f6
    p43: cd8b2e4b5f59819f
    p44: 3e099266eab6c479
    p45: 71631234f8da48db
    p46: 9782a0731911b9be
    p47: c69d99de9c09d085
    p48: 79d3ab9156a8dd78
    p49: 6de4e29c38b6b7a1
    p50: 4df4595c1c099cd4
    p51: 86a2b256a915979b
    p52: 9019aaa0054324ba
    p53: 065bae56a9a7e382
    p54: 0268bb38d347b530
    p55: 5dfb938f186fbd37
    p56: fa430d621dd32251
    p57: e45712296ed8b7af
    p58: daff0db59e39c8db
    p59: f42a0b8c0396bf11
    p60: f40a81a969422cc7
    p61: 5175f3286d2a0bf5
    p62: 801c96d71ed65139
    p63: 33afff39dcf50691
    p64: 03c6b877f4286149
    p65: b0a5758616aff208
    p66: bbef4d071d84ac0d
    p67: 138aecf7034bd709
    p68: 8bb310dcc5f1b65d
    p69: 0de90ec69260c736
    p70: 148693929e697ef3
    p71: 03baeee9a101cb13
    p72: 28d84f7100a56813
    p73: 72e8b9233e450672
    p74: 8b5d5362c16effe4
    p75: f1c7611fd5f625e9
    p76: 721e66cabbc8ef3d
    p77: dc2388de987b6e1d
    p78: fbb0551b9fa590f2
    p79: 0080dd64315cb9c1
    p80: 41d417b223a09662
    p81: edfd3894ac116e29
    p82: cceb113bf3c919cf
    p83: d55ad12447ef1682
    p84: dcdda46237033189
    p85: 8015c56c61c841c5
    p86: 6d4aaa9ce57189c1
    p87: 5b38c6178cd942f3
    p88: a33b4c106b90cf27
    p89: 45f28626dee3199a
    p90: 490d2532f8c69578
    p91: 94bae505fa4542d3
    p92: deb382554e4da58c
    p93: 943f294f90d643d0
    p94: 50c0b1a1fd2f2b34
    p95: 6f14014294beeab8
    p96: fb37e108d744c92d
    p97: 78acfe99c8830847
    p98: 5c2a678d66311435
    p99: a681f734e317b247
    p100: 003f53d057e51a77
    p101: 7a001461ed325e2b
    p102: 865fc88fa32adaca
    p103: 06c42ea8ac6d2049
    p104: d2c4d4a8577e3b5a
    p105: b8318b3a77790e02
    p106: d4d030be32e150d8
    p107: 632564bb4649a66b
    p108: cd0376710200d0f4
    p109: d8b38bfe345d7038
    p110: 6a4132d61d917af6
    p111: d931c1e312005d89
    p112: 3725036659ba67dd
    p113: fb0e3aa4682f0d50
    p114: a0a8ada0b119f623
    p115: 37418be6cb7cd188
    p116: e70268ef667c6425
    p117: 9a4dd5b22719e160
    p118: 6397e2261d652800
    p119: 8ec036096b458052
    p120: 6e2712b65fe03323
    p121: fd46e7864f1bf784
    p122: ef53f6be0c0ab4f4
    p123: 1f0e1b7a12dd62b2
    p124: 4ecd28877fd2fb43
    p125: 126e7d99d7e9284d
    p126: f97a55981cbea113
    p127: 391e3d800013123e
    p128: e44234186011c852
    p129: 91b20061dbaabc4b
    p130: 701525c8f2a575ac
    p131: e1703bc7d170f79f
    p132: 1085ba85f906f42a
    p133: 882edf3d5ec05814
    p134: 3bd685b67c942468
    p135: 9dc08443f9b0e23e
    p136: 26c9fe3e55c2b100
    p137: ae0266f34ef7c4e4
    p138: a2d35e7a46164a63
    p139: 30cb6fac7ed82397
    p140: 352fd7cb93db2c7a
    p141: 96d1aae40fbe1ee6
    p142: f973598217c6c0f1
    p143: 998dfd914d3bf4ed
    p144: b741598cbd8453cb
    p145: c210b5632eebed11
    p146: 93599d4d53a735e2
    p147: 227e7fc029cb2ab9
    p148: 582e1db6502c3508
    p149: a7cad7c14fd3f063
    p150: ee9ea370e92b721a
    p151: dc24bb0a47050c10
    p152: 430b3f3e15c7d2d6
    p153: 09861e9782a8ceac
    p154: b7c51bbc7fe7ac9d
    p155: b57aaa2375b7c6af
    p156: 2f8b9aeef5564a6e
    p157: d44218f6801582e1
    p158: 33885a630337cd3f
    p159: d2cda6b099a3a3a7
    p160: ac19e536f37af749
    p161: 73012f322e3ac324
    p162: 8b6ce24b1057d5c0
    p163: 7622ee70c0db9601
    p164: 3d630443b8cc039c
    p165: 2f504d00a88a1e93
    p166: 10a8cb1ac51c5ab2
    p167: b4fc18a3a8d95261
    p168: 4e57ddb3da9d08a0
    p169: be783e406691f523
    p170: 6a13da0d4f4cebc3
    p171: 786138234bbe7ddd
    p172: fa3291ed8853bb24
    p173: 9c6b63c00b606a1a
    p174: 0fbfb3daad0b8ad2
    p175: fef78b775ddb0405
    p176: 109976ff1cf900cc
    p177: aca478193299bb62
    p178: bb93997493fc225a
    p179: c910cc1601f000ee
    p180: 03172b464a5b5a7d
    p181: 2ba577d4851b9c68
    p182: 346ea116a7ec3a06
    p183: 8f8532ac1b9fda54
    p184: 57a8044c845b2271
    p185: db45417488c515a2
    p186: 19c42c251400c061
    p187: bb5a894a42a35e1d
    p188: acda1e60a80989d8
    p189: f1a46f6024cd8eed
    p190: facba9ef46c6a6e6
    p191: 73d63e47832631ba
    p192: 82e2dd3406527c00
    p193: bee2b56135d0813d
    p194: 4f2c8e9eb71fa24b
    p195: a68622073de8f5e5
    p196: c55ac59b024872d9
    p197: 48ba685862f3ba87
    p198: 30e298600c40987d
    p199: 58818ce35dc0058c
    p200: 326456fcf2a8ba80
    p201: 77f12d1ec82de6fc
    p202: 745de760ecf815c7
    p203: 66264bf76ea4d9be
    p204: 07cea1c87cbc4ebd
    p205: 89f49a41b9ac1854
    p206: 8af64d3f62f21dc8
    p207: 8fa40642570ba772
    p208: cb5c53b9769601f5
    p209: c49d3e2b989baddd
    p210: 1a33ce84ec7ade08
    p211: 2b76d87f1670c076
    p212: 7e192752964fa885
    p213: f1d5474aa376276a
    p214: e4b942fafcc4a7b6
    p215: 0290ad92ab608a06
    p216: 8e09a5e5975157a4
    p217: 23613ccd3cbc29c4
    p218: 1382e111d5b245ea
    p219: fab78b86ca33bdef
    p220: e62e7628067fb1da
    p221: ce7bd35ccab8073b
    p222: b796ac554cb53732
    p223: c776bd638bc571dc
    p224: 8cf43417c9341f15
    p225: b27377260c2fd423
    p226: dca350599cd5e488
    p227: 83210c052781f91c
    p228: 7da374b9be72b135
    p229: f14f82f7c6c48649
    p230: db05204b78b1b9f7
    p231: 805ed7dcd632f0db
    p232: 8ca9f4922a1cc42d
    p233: fc20627b21dcc50a
    p234: 49b869d7a8ed8ea5
    p235: 1e8017b6da6f280b
    p236: 7352022c9b1301d5
    p237: 0ea877cd93673e2c
    p238: 52ed1bbf77238d2d
    p239: 320bcff0a4189f77
    p240: ce032ce3dae53d7c
    p241: 50365e9e45269b4b
    p242: 70250d10e690ffef
    p243: f439fa27acc809c0
    p244: e1cd0efbb5d37258
    p245: 113f5c822941eccb
    p246: 575be90455f21b60
    p247: e7bd62fd032c81d5
    p248: 24d9c0c17e771e54
    p249: 85215047544d8559
    p250: f487c11fea5946d4
    p251: 0fdda91a67199648
    p252: 3965b8194de466ef
    p253: d8c86d93ea863671
    p254: c4dbbd2169378b07
    p255: 49213c63a42aa5fc
    p256: 80772e0daee81f8b
    p257: 9ed482c2cb0f5428
    p258: 7c9c0924eb4554a0
    p259: d64e3e8abbf4680a
    p260: 844ab95682359015
    p261: 7a8b82c4c8c3e9b4
    p262: c71034f7e27e610a
    p263: 834773904172e982
    p264: 2b98415d97ea135c
    p265: 1f2cca6074a1add2
    p266: 9481e30f450b0663
    p267: a0e2765538d8aab4
    p268: be631cbfd3829d90
    p269: adc8f470d63fff46
    p270: 70af6221ca2199d0
    p271: f5f9226ac30b3aee
    p272: d3f85f431e30fbed
    p273: f54cc41ef35fe395
    p274: 60b925faaefeed0d
    p275: f411ca6ad571d3d9
    p276: eee7ec47a9c4c058
    p277: b2804eea4ee22e3c
    p278: 543186014d9cbede
    p279: 662f2809856cfb31
    p280: 5cf751ace7fc0a16
    p281: cc3957dece68576e
    p282: 1f50388a23fc1731
    p283: 527835230e43b31a
    p284: 537b90c89dee829b
    p285: 8c2f8edf2c8dd63f
    p286: 2922b25ff0c142ec
    p287: 69a8c2033aeb7fc9
    p288: cc059591eb541a92
    p289: 8451b0c7859fe2b4
    p290: 2d5bfd2a3b541da6
    p291: 47a02626ff9a69b7
    p292: b1ae975b6cd4f0d9
    p293: 946f5ac2bc76ba7d
    p294: 11562f0cd4f02f0a
    p295: 097517b6aa47f1e6
    p296: 2e2f61250d29e633
    p297: 2019442bd7942ef1
    p298: 007b1c87108926cb
    p299: 8ad36798a284f6af
    p300: 48c514a040894cba
    p301: 36333355f13f09db
    p302: 4c550f2fe77e7046
  tiny/mha/five-tokens:
    input: c8fe8fc99004173d
    ids: 50 50 55 45 26
    embed: 09207df040e0d0be
    ln1: 90801fbf8deee986
    q_proj: b4ffddb0ad4ac85e
    k_proj: 6b2cf0e3c053b16f
    v_proj: 1afbe2b2477df505
    q_rope: 198bef4370d269e7
    k_rope: 54aef2573834e189
    scores: 733bceb8b30617da
    probs: 1ab717e8b09f71ec
    attn_out: 7bcbdda3ea79fcbc
    o_proj: d023b72d4b79934d
    resid_attn: 5115a333df8f822f
    ln2: d18dcdaa331a9e2e
    gate_proj: ca70c43e0f9f4ea2
    up_proj: 738bea35b2af83c9
    mlp_act: bfa4144c7df28894
    down_proj: 750a37ed02659142
    resid_mlp: 1f4313aca45d1ff4
    final_norm: b0c52f3cd7193fb3
    logits: 48b84706cfc4832e
    first_layer: embed=b3409a ln1=24ed58 q_proj=a088f7 k_proj=e4e5e5 v_proj=f9acff q_rope=fb9904 k_rope=7c670c scores=511da0 probs=242f7d attn_out=d109ad o_proj=9df98f resid_attn=1bbdd1 ln2=9b0eec gate_proj=42e67e up_proj=aa35a8 mlp_act=bd366e down_proj=406789 resid_mlp=4f84ff
    step_logits: 25fa16eea28a558b
    generated: 33 48 59 23 62 37
    argmax: 9576b68cec389a7a167327352b634736e1f28d908d10241c5dafcb64e9e07643
    witness: 9ee606af3d44002866a63aedcaac2a1b975211b004f4239debb95584800b4e6e
    p0: cf685f342eb9aad8
    p1: 4c7fb53552e97e87
    p2: 9c17015706e12071
    p3: 2c9c649345f66f88
    p4: fcb4e90b10a1e9c6
    p5: f5db459f9be74100
    p6: fa1e3086a79b26ce
    p7: 882d677a6545385d
    p8: 30831af68bbeb31d
    p9: 3310e7431fa955d0
  tiny/mha/one-token:
    input: 115a0edfde856c34
    ids: '37'
    embed: a4f85f7913437e2a
    ln1: 8271852d7b7e094e
    q_proj: 5c413c515d243eee
    k_proj: 97eb283cd39625ee
    v_proj: 869ca3ec98898b65
    q_rope: 58a98409d97c6106
    k_rope: c7b440796e74e17f
    scores: 671aec0e59799b10
    probs: a289b55eccbb2acd
    attn_out: 7362e4914a12c9a1
    o_proj: 91192d1eff310a37
    resid_attn: 5ee039d33985b505
    ln2: 692c1e9108b84a16
    gate_proj: fb630ba8fc41ab33
    up_proj: 90f036ce8c1d354e
    mlp_act: 8241a547a39991b9
    down_proj: 24c2950a433eb593
    resid_mlp: 562e8ddeda01e424
    final_norm: 3171371b983b32d6
    logits: 6d7f716e1deedcea
    first_layer: embed=4c5fe7 ln1=f54cc4 q_proj=d1e551 k_proj=616e6f v_proj=a31095 q_rope=d1e551 k_rope=616e6f scores=d8ff55 probs=ea83d1 attn_out=a31095 o_proj=dfad6a resid_attn=97b216 ln2=e50db0 gate_proj=087e95 up_proj=d87c0a mlp_act=256111 down_proj=200b8b resid_mlp=247339
    step_logits: 6d7f716e1deedcea
    generated: 59 59 59 59 13 4
    argmax: ad4505bf55d9b4bac6d983e7684f9807edfed6a8c623b89c52a3ad3a4e7a7175
    witness: 980066c0bf18e32dd4cda5851dcb9965b258acb7a1e1449e5568b41f016d772f
    p0: 69db276178439e63
    p1: b1de63d17d36fb46
    p2: d2bde71a414fe1f2
    p3: 6ff66cc1c942bfdc
    p4: 1ffa957981cfc92a
    p5: 6e422223210256c2
  tiny/mha/past-a-batch:
    input: 6e8179cb5bc2e876
    ids: 5 37 53 17 6 60 39 53 63 55 53 47 22 8 44 51 32 3 41 12 36 10 33 20 52 1 51 28 25 49 57 59 56 59 37
    embed: 10560af5e1169816
    ln1: 303edb1e576d00d9
    q_proj: 66e2c26e115450a6
    k_proj: 52802356ff8a84d5
    v_proj: 92040cb14540db20
    q_rope: 9aa585c55b33fd09
    k_rope: c451a66e4bfd52f9
    scores: 33658e01eba8898f
    probs: 6345d27a2f5f840d
    attn_out: c47ed68e01efcf9b
    o_proj: 2f32f10d8db8b650
    resid_attn: eb48f225006ff39e
    ln2: cae59ec6322931c5
    gate_proj: 1e9a33743da3b046
    up_proj: 395e54f2fd9e3b06
    mlp_act: a4bed2b4758536c2
    down_proj: 2691cd84c05fd7f7
    resid_mlp: bb427cfea478c43e
    final_norm: 5df29168a92a2298
    logits: 5d09d580b00b8e58
    first_layer: embed=1b5f75 ln1=a085d8 q_proj=97418a k_proj=651051 v_proj=bcb5ec q_rope=f456c0 k_rope=e910e8 scores=5ea87e probs=1c71d0 attn_out=f2a13b o_proj=192485 resid_attn=95c720 ln2=9e2311 gate_proj=f2c29e up_proj=90ed92 mlp_act=0812c7 down_proj=24edc0 resid_mlp=665703
    step_logits: 232a9e7a78b261d2
    generated: 49 46 8 55 13 55
    argmax: 2275b683a423e72693be9bf03eb4a26bb2a443ff61bf0899b78b9eebfdbace40
    witness: 6f35bec417be5c3049c87bcc152e79393ed3ebcfbacb6a8618d3e8713c00378a
    p0: d67d973fb22583c4
    p1: 6823d94d1a5af323
    p2: fd44302aa95e7ce3
    p3: 295eb811a1613207
    p4: 04e70f2a2879216c
    p5: 764940f29bfebb5f
    p6: dc274e5e1883a933
    p7: d835b739741e16b8
    p8: a08b92e874ade021
    p9: 544f3a1c2809da05
    p10: 2e0196214b56501f
    p11: 3a66d7f9392c522f
    p12: 9d5892a6b2c1c2d8
    p13: 5ab044aca1f34bf5
    p14: 8611447fc0a9dd7f
    p15: 5e52207f29fcd30d
    p16: 7e2672c4162ab328
    p17: eb48e7745b4b9e9b
    p18: 7fb67e3eca84f0ee
    p19: e79fca1cd5cfce34
    p20: ed0bcf75fa85cde3
    p21: 6edac6146c21322f
    p22: b35034e717782454
    p23: df7217a9a24da1a0
    p24: 95e83666884a5773
    p25: a4f1fbcb39c94c25
    p26: 1fc0784bcefd3fb5
    p27: 4303652e41fa981a
    p28: be2b682901d89eed
    p29: 4696a8bef37c775f
    p30: 40f32a3a71db9fa4
    p31: f67cbd6a2a7154d4
    p32: 35d3eee0af0e39ac
    p33: bb3bd4feb7650cf2
    p34: dd5ff900bdc2d159
    p35: d3ba17f2a36920ef
    p36: b1dd786a973b1803
    p37: 30834249883d7ee2
    p38: 9ae5e095086ac0ba
    p39: b331ed5ff86da524
  tiny/mqa/five-tokens:
    input: 6839d6c689332036
    ids: 13 54 50 39 71
    embed: 879db670eb4fed85
    ln1: 3251d36792be6dd8
    q_proj: 6ae2a9235dc7043a
    k_proj: 41107c46708e0d13
    v_proj: 5a12bdc50908f24f
    q_rope: df533a6e928b0775
    k_rope: c077798142b67c8f
    scores: 4ebf99e1d0c6298d
    probs: 6c4ad70e5cba139c
    attn_out: f2dcf3dd46a3370a
    o_proj: 494e1bc7a4dbf753
    resid_attn: 2bc4fbd088a5e533
    ln2: d1c6a11dd20a1ee1
    gate_proj: 7019e3d665c64af7
    up_proj: 8b40fbe93161b961
    mlp_act: 7daf46bcdd4b13ea
    down_proj: 2a758e270d7f71d5
    resid_mlp: 910a8966ba1b41d2
    final_norm: c4b75e6f2904ccda
    logits: 7c8b8be6416fce36
    first_layer: embed=0e23e3 ln1=d35eb1 q_proj=dbcc95 k_proj=2e3ffa v_proj=8175be q_rope=71d9c8 k_rope=919601 scores=111362 probs=54147d attn_out=2163e9 o_proj=860662 resid_attn=24821f ln2=f54a52 gate_proj=a7fdd2 up_proj=53b7ce mlp_act=fb6ce4 down_proj=081122 resid_mlp=1994ea
    step_logits: ac9d8ad2a07b788f
    generated: 41 62 31 11 11 11
    argmax: d05e981ee077d69431b1465d677a79aaa7ad717b908bb429c1f154440483237d
    witness: 330e74c23d372076ce333c1526f494607c077b6e017a85dd51c8b99da66565f5
    p0: 617b1b13ccfdef50
    p1: 66332b1055a02cd9
    p2: 757886cc9271d94a
    p3: 1110d8a3c40f0a39
    p4: 6966b5f052250aec
    p5: 47bf37aa66376c34
    p6: 05c63e90da82b95c
    p7: d39312f9b61c730a
    p8: d1a97232dc7ee08b
    p9: 14f1fd18d3e11dae
  tiny/mqa/one-token:
    input: a86c877de3e2b262
    ids: '73'
    embed: 24ad2be85d13157b
    ln1: 294addf6c3b1a521
    q_proj: 30cb1798c7faeccb
    k_proj: 3cc93ca75f3be571
    v_proj: 1442f2aecd8ae5f8
    q_rope: b0da99fee34767a3
    k_rope: cbba213ee40dc70f
    scores: 64b136ae194e294f
    probs: 44c2034ee46be816
    attn_out: 9d95f59bd98b505d
    o_proj: dea85325578149f6
    resid_attn: 47d07e7d3565ba1e
    ln2: 9cd1a3afe7796ba8
    gate_proj: 0004adbce039ec05
    up_proj: 9118b999bacd0ac6
    mlp_act: f8791717056ddca5
    down_proj: cbb40db07399268d
    resid_mlp: d54f04a042771332
    final_norm: bbf23c6e48679770
    logits: f934d17fd5e4c5ad
    first_layer: embed=4a57af ln1=1dddce q_proj=462ec6 k_proj=ceb23a v_proj=2a11b2 q_rope=462ec6 k_rope=ceb23a scores=26a116 probs=ea83d1 attn_out=8e6558 o_proj=b5b9de resid_attn=8026fd ln2=d0bf97 gate_proj=03f854 up_proj=413811 mlp_act=424cd2 down_proj=5fbdd7 resid_mlp=5c5cd5
    step_logits: f934d17fd5e4c5ad
    generated: 38 53 42 46 23 40
    argmax: 7fadff7f0ab8d45e6b449ab6d30e33d4f7227f0721e171ed108a1273d7dbc3ea
    witness: df145d426337c451b03b210e2f07bd912f97cc4d3b733ccbcec1ee7d5d1043a7
    p0: 288ee2e1a73e87c5
    p1: 8673ebba2c87e435
    p2: c0caba6027c9352a
    p3: 5a6ad46d64da3189
    p4: 1cb5462eca3ca8db
    p5: 8f8950d5e489a839
  tiny/mqa/past-a-batch:
    input: 3009ff960d1acd41
    ids: 48 47 49 66 6 23 3 2 40 8 61 77 14 49 63 11 79 43 7 72 12 35 73 52 54 15 68 74 32 1 23 24 14 11 79
    embed: 98d608371e8ee728
    ln1: 7ecafcaf2423de24
    q_proj: da867850a358c324
    k_proj: 4e9bb62b5e4f2690
    v_proj: 3d2d1a64f3bca71d
    q_rope: 863b049c123ac529
    k_rope: 9778e185c435fc5b
    scores: f60a4484abe4164c
    probs: c6c933e1c90e3938
    attn_out: f68638c75660f121
    o_proj: e58a2921b1a77797
    resid_attn: 71557dcc69e58361
    ln2: 16830b350ce00de7
    gate_proj: ef0959205f620656
    up_proj: 9cea8f3b10390b26
    mlp_act: fb3116baf8b0355b
    down_proj: 908796902b2c772c
    resid_mlp: 969205fbed75d70a
    final_norm: 277aec52a9b79f34
    logits: 0bf87282681b4271
    first_layer: embed=9302de ln1=496142 q_proj=2a2e37 k_proj=46db4b v_proj=94b875 q_rope=8c3ffe k_rope=837572 scores=4df884 probs=196d56 attn_out=a5d813 o_proj=6cc3d0 resid_attn=3f269e ln2=3c813d gate_proj=cfa3ae up_proj=605d52 mlp_act=44b813 down_proj=45752f resid_mlp=25e165
    step_logits: 5092c7d8662e0591
    generated: 50 6 53 2 41 11
    argmax: 04fbcaab8549072b61d45f74fd9225b9eeb40023cb9b18591eba802f25cec746
    witness: 103aff6d2b8a19162ef8d80a0e82eec9a078c2ff46ec746beb00540237989f82
    p0: 11c10a56ec370577
    p1: 8a237c4e0df864ff
    p2: e99211e7a41e384f
    p3: cbd8f8fc2587a06a
    p4: 5e7b6787b3539b6f
    p5: 5ea22b019963788b
    p6: 0a4f5b320c1a59eb
    p7: 86b974dc2df9fccb
    p8: bb3cf0ca4cab3d78
    p9: 8917815ce1207611
    p10: f9be0b6e27e428a3
    p11: 0f0b0fa35cc8134c
    p12: bedee30abff35593
    p13: 0733891663f5e910
    p14: ba6fa54d78fbd947
    p15: b91ce9c592d24ec2
    p16: 7dcd222c03c8f185
    p17: 45a98ef7f1e1acf9
    p18: de24f9a2bcd06030
    p19: 71eeaf84d4c1154c
    p20: 819a0cf856e2e636
    p21: c9c6b001568df206
    p22: 6c0418830f9003ef
    p23: f97472bdd8c4c1f3
    p24: fb1df3ef48dc3d5e
    p25: 6deb2b5859a80617
    p26: c43ed717a603693c
    p27: b0a73a82c6e111f0
    p28: 14d228de7c7d1570
    p29: 1277d338a3117f4e
    p30: be1635548092f451
    p31: aeef2cc34aa28184
    p32: 5a4fb2fa88572375
    p33: ae67a47c61ea5627
    p34: 28a631383bef3303
    p35: 3fc4775db563d14c
    p36: 372d28b01eba1e73
    p37: fd5a3fa17509da46
    p38: 618f62f9eedc4ad7
    p39: 1cfcd7cc1823dda1
  tiny/nested-theta:
    input: 4e51e30b9e7c1e73
    ids: 36 26 32 2 26 26
    embed: 491586b0a1040d81
    ln1: 46e4b05815e2ec98
    q_proj: 8dfa210a2e23417f
    k_proj: a25bf19caec51a84
    v_proj: d344375fb9e2bfcd
    q_rope: dc7b6db29036a3de
    k_rope: 31f5878dcb8cad4a
    scores: e60b662e60368442
    probs: 77520b30674b2bc0
    attn_out: e4823122219dbc06
    o_proj: dc67567d66bc45da
    resid_attn: c266b7e7f4950279
    ln2: bac7708351bd8a26
    gate_proj: a844923f7c2e7d1d
    up_proj: 1262c7f286fe6cef
    mlp_act: 6fc5ea7b0ee8417c
    down_proj: 3a7b7b289abef2f5
    resid_mlp: b18b9994dffa68cf
    final_norm: 83c918f06e7e28bc
    logits: 8beee11d733a1edf
    first_layer: embed=7c44fa ln1=16000c q_proj=ab4c2e k_proj=cd10ab v_proj=4236e0 q_rope=28cc3d k_rope=ca9a91 scores=06143a probs=582c51 attn_out=ea539c o_proj=cd48be resid_attn=621161 ln2=94d0ff gate_proj=b60541 up_proj=1d5782 mlp_act=820116 down_proj=26979a resid_mlp=0cedf8
    step_logits: af4958fb0bfc7615
    generated: 19 38 19 38
    argmax: ca9e1766858d0da306686c9a638ed43a37304a458c66fa8fa7ab41ce4216c574
    witness: b723a0b8c860899cb54504baf5b8efe39670064b18c50df8296419c8aa06cac8
    p0: a617d5c786c74cb6
    p1: 8211e6b9370be0f5
    p2: 18d33d78021bcdac
    p3: 882356b0690f3294
    p4: f74ed7f8bd76021b
    p5: ecfc6ae1eaaf0d7c
    p6: 217540704f60ec43
    p7: 37fa67636f27db5f
    p8: b8117bb5fefac627
  tiny/odd/five-tokens:
    input: dfa447318a206dd3
    ids: 7 34 12 36 26
    embed: 989b877f00b8a4b1
    ln1: c712518ed7a67e0d
    q_proj: 12c17c8dcd6824de
    k_proj: df0bd8b4902ff005
    v_proj: d917af636f180a00
    q_rope: 1d25f79f74708817
    k_rope: 7af4a2f41f46455a
    scores: 39868a9c04c03183
    probs: 3365d3fb583d5611
    attn_out: add8a01b7c660f7d
    o_proj: aa79142dae7a9967
    resid_attn: d2e7b6edfd8136e6
    ln2: 578821434d097fbe
    gate_proj: 7844f51ac2ab9a5b
    up_proj: cf04c4b0b953abd4
    mlp_act: 7226311e781adce3
    down_proj: f8c95690561e272a
    resid_mlp: 2d58cb984a2c98e4
    final_norm: f02fc525b4b09c56
    logits: dabdcc345b01812b
    first_layer: embed=4fd175 ln1=66fb4b q_proj=6203d8 k_proj=1510a3 v_proj=fa1e1f q_rope=b98b16 k_rope=0f793f scores=2d060c probs=83cda4 attn_out=a6bcd7 o_proj=6c2b91 resid_attn=2aeddd ln2=c7f592 gate_proj=f0d697 up_proj=229638 mlp_act=1cc77d down_proj=377f65 resid_mlp=34ebd2
    step_logits: bf92d21c93c770a3
    generated: 9 36 12 19 11 21
    argmax: 510ebe4a459861a24eb15662862536402bc02574e688658c90fe6701e4567f4c
    witness: c04c4c6d0a56f248f79e61e8a6d231cf05a31adf86bcbef1a6a75b39166345db
    p0: dbc35a0f710e1739
    p1: c2d1509b121f84b4
    p2: c64e0ad419c07aa7
    p3: b9f187a9ce0c3c1e
    p4: 22b52c51873c8f54
    p5: bb7fbe2ff55e3a0f
    p6: 45680054dbb9f9d8
    p7: 1ed9b1e6082fac1b
    p8: 17e21b9affd6d935
    p9: 26b9c88e6f9785b2
  tiny/odd/one-token:
    input: ed6383bce2d943b9
    ids: '19'
    embed: 931213c5c571e74b
    ln1: 1613d0ba6fb5cc55
    q_proj: d185b4f0a09a1794
    k_proj: 787049211cb3f7e5
    v_proj: ddf3bae65581f991
    q_rope: f78fe298faba65ae
    k_rope: 256e92f063eeb86b
    scores: 40ddaa6bbc17a523
    probs: 67217b0527d2b806
    attn_out: 1b227dfa21dd55bd
    o_proj: b651111bc65f0fc8
    resid_attn: 181e972cc1667d34
    ln2: 443c222ffa7231dc
    gate_proj: 1b0a9704e76b09f6
    up_proj: 734a6f769eea47ee
    mlp_act: d6012441d67f84c4
    down_proj: c9b62868e66ee14d
    resid_mlp: f344eccd4e78bfbf
    final_norm: ad0abfc6f0b1798c
    logits: 83ae7d969d81cbff
    first_layer: embed=d153aa ln1=6e8b73 q_proj=fb6347 k_proj=d10e1c v_proj=640600 q_rope=fb6347 k_rope=d10e1c scores=eea2f5 probs=f79549 attn_out=640600 o_proj=2214be resid_attn=9eda67 ln2=577d12 gate_proj=5d61b5 up_proj=a0a950 mlp_act=c88bee down_proj=5f1d19 resid_mlp=6ef2f2
    step_logits: 83ae7d969d81cbff
    generated: 21 0 24 25 27 19
    argmax: 04aef1907b8d4bb0be492eb425ea520a3fc48018e9dbeba1dbf805f4f71bead5
    witness: 070dd6f5338d4c4f7ade0670b1cb9402202c049d31ef11d3903850b21cc2b752
    p0: 8183c2c10fa1808e
    p1: 6f9f9a307901cc97
    p2: 86bf5d7650b2abc4
    p3: a91663c524a58aba
    p4: f87f828d46f3a91b
    p5: 57aa5a1756595b55
  tiny/odd/past-a-batch:
    input: 1e33b566659901f7
    ids: 1 1 27 0 28 14 13 11 30 14 21 30 22 3 11 19 19 28 13 9 10 33 33 13 3 32 1 28 11 15 26 37 4 18 31
    embed: 309a605ba4c41d1f
    ln1: acfe7387e35cb564
    q_proj: 01c82dd3272371a4
    k_proj: 5540c63ec67ba216
    v_proj: 10efe6b968bbb355
    q_rope: e69fdd28e13d18f1
    k_rope: a8331e7a25589da7
    scores: 61d8b55cbea6b2cf
    probs: f83bd03922eafcf4
    attn_out: f414be95587ec4f7
    o_proj: f273bc0a000820cb
    resid_attn: ce20d758941e131b
    ln2: f577329aeee25c12
    gate_proj: 6d0060839bac8ea4
    up_proj: 9988827b8efb2e04
    mlp_act: e3a75294c2de3cff
    down_proj: 77b1d6ba57b272c7
    resid_mlp: 9c9d1b514ef506e8
    final_norm: 1e7de7f2f17711b6
    logits: c3627740630932cf
    first_layer: embed=fb44c7 ln1=ded4ea q_proj=fa52b5 k_proj=87ab5c v_proj=8e7bc3 q_rope=eeb8e6 k_rope=a676f9 scores=36c599 probs=1d6eb4 attn_out=3440b1 o_proj=84a870 resid_attn=e89387 ln2=3bd725 gate_proj=4ad024 up_proj=39265b mlp_act=6b2c42 down_proj=40f8d2 resid_mlp=f263c9
    step_logits: fcb93a6c4ac64d93
    generated: 21 28 32 0 21 33
    argmax: 2c38609dd5c204df61732a5a7c745b407c0d9e4c97a5c08ab64c861b02bc134d
    witness: fea0d2587d07138720a44eb103c434027b5af78cc0de42a227481c6ff0444c82
    p0: b4a4e83184d1df49
    p1: dad34ddf1ecaf4cc
    p2: ae2f0da96607a7ba
    p3: 195f080892a51ebb
    p4: a7a82693321d9c1e
    p5: b1adec071c00ca1e
    p6: 514877069ed2bfab
    p7: 90de1d2214d456aa
    p8: 45081597828bac2e
    p9: 91563c756854ad17
    p10: 3a157373e9eac33c
    p11: 654b2e2516c6de6b
    p12: 614e2260c62e1527
    p13: 5d2e8c6a25b6b9c0
    p14: 8dffc31ea23e6e81
    p15: 94c273a67697bb42
    p16: 45312553b55885aa
    p17: c46d705ca7ed652c
    p18: dd637b9ce5bff577
    p19: fef4cde5acee2227
    p20: 1c3a5932251bdead
    p21: e389555555f5d483
    p22: 120343c67cf8c1e1
    p23: ff2a851b8ff6ea3a
    p24: 5ed6c4547989135c
    p25: 0f3a21ebb728ed4e
    p26: a089fd4f531e5d1d
    p27: 33dd60c2d317984c
    p28: c6304e240b738ef4
    p29: 648b768330580e4c
    p30: afd8475948f2836d
    p31: 90ba1c650c644268
    p32: 27c7e136592f0297
    p33: d052e0bfc7011172
    p34: 65e32bcb9305c67b
    p35: e071ebf8029f2d2d
    p36: 9e8a2efc80860213
    p37: 410f22a0fd156465
    p38: 65aab65d5ba84119
    p39: bded12dd03a97bda
  tiny/padding-row-wins:
    input: dba8cbe2939d7fd6
    ids: 97 98
    embed: 5013f98b01ffdae7
    ln1: 42f701760ec56361
    q_proj: 0259e41df0e12c9a
    k_proj: d1f57768dff8a321
    v_proj: 5dd40fcb59fd9112
    q_rope: 5379577449e077d5
    k_rope: 90dc2496587972e6
    scores: d7bfc87baed3a0f4
    probs: 896ea60c3fdb518f
    attn_out: d7625bceeea5e169
    o_proj: 950585a349987303
    resid_attn: a73e61d36ada4fd0
    ln2: 5d6d512834d55883
    gate_proj: a9e599af59b42786
    up_proj: 5dca64440bfa8034
    mlp_act: 09016e4b4cd2bf34
    down_proj: c2ed1d46234f7ec8
    resid_mlp: b7d0cb1f60c046ba
    final_norm: 14e76e1d217bf1aa
    logits: c9d5a0d8530fc55c
    first_layer: embed=4c0564 ln1=1c4cdc q_proj=c3393c k_proj=4263de v_proj=de5cbb q_rope=6f6bde k_rope=8ee7e8 scores=10e22c probs=e6dc93 attn_out=6ea409 o_proj=509c4e resid_attn=8a9d7f ln2=319f86 gate_proj=5ca495 up_proj=c514be mlp_act=251867 down_proj=8d95b9 resid_mlp=b469be
    step_logits: b3f37a2de15f0e9b
    generated: 288 288 288 289 289
    argmax: 1dd03bf1dd91ab0065d5d6661ccb30e9ca43da2c1bd40cd70126b552a6c9eadd
    witness: 4c94ba5c88de19f14113ab88f154c337db7cf2ba4863e9f5f8ec7a1a08aeaa98
    p0: 70a77545f46c3a05
    p1: d55b3d02a1345fbf
    p2: ea93b5618e92ff6d
    p3: b02abcb2777c6d44
    p4: 6fd7a4c4035d4ffe
    p5: 462eda7a6ecff848
  tiny/peaked:
    input: fa392b9ffc1da5af
    ids: 27 13 16 36 8 44
    embed: 9abbcf5022e4bdeb
    ln1: eb3e9258c5a6a8f2
    q_proj: ad8b620650100a6c
    k_proj: a585dc37d9eb6862
    v_proj: 740acf92ffe6c51e
    q_rope: 90b7f982536cdb1c
    k_rope: 05a64f860e2fb3b8
    scores: 8664f2091e0fa542
    probs: 0800ff438aad7f50
    attn_out: ab0ebd5540b3b5b1
    o_proj: b0996015985c8566
    resid_attn: 40262bbcc786bf57
    ln2: 55e6af2af79e3116
    gate_proj: 36c27047cb62d922
    up_proj: e14e307092a37f22
    mlp_act: 1aa9edd8140e6acb
    down_proj: 349a56b7d0bb4ebc
    resid_mlp: eadb39063bac2063
    final_norm: c1a526248fe116c4
    logits: 2bdec4a7c59f9d8a
    first_layer: embed=91a77a ln1=74a60f q_proj=8378af k_proj=7e0add v_proj=2962a8 q_rope=569ed5 k_rope=b0b88f scores=2653c0 probs=2130c1 attn_out=d35edf o_proj=18a0e0 resid_attn=9e1be0 ln2=f04318 gate_proj=48fcfc up_proj=7f8ff0 mlp_act=818e82 down_proj=5ca42a resid_mlp=b86138
    step_logits: 217d228e121f9755
    generated: 28 42 42 42 30 1 23 6
    argmax: 8c967e0affe646d696cc7a83d085e0c13827a2e0356214e965e30bbaa20675e2
    witness: faddced10ab0fe70eab150a83e615e27e68e51417c6422e0afda47b3e8ba3292
    p0: f12546506dd67734
    p1: 0301ac26b93ed568
    p2: bcb568b8ac3b4c16
    p3: b6ccdb6b05feb639
    p4: 9b6ff036410ca354
    p5: 82150b85d81de7cd
    p6: 03f98a5bbc69e387
    p7: 0f370a743a3163d4
    p8: 118a7b99f2022920
    p9: d5266e58058fb064
    p10: 917a6dd46c11a08c
    p11: 61181d0cadd5c5fd
    p12: 43e86fbb0105291b
  tiny/text-prompt:
    input: 1859f2d7ea261990
    ids: 116 257 32 99 97 102 269 32 262 32 49 50 116 104
    embed: 4ceeb13bd4b95564
    ln1: 6854c921876411e6
    q_proj: e18712fa724da2f1
    k_proj: d734b77624fcbea2
    v_proj: 381e1d578b89ee21
    q_rope: 15822f6f66b47ddb
    k_rope: 8a3c5e9a2004840a
    scores: 86efb1a038c5ec6d
    probs: 7b9fa848a12c135f
    attn_out: 7d54a31036d1c047
    o_proj: cf6bf5e5d16d535b
    resid_attn: 192f7d48994d026e
    ln2: 48a3cff095f0f179
    gate_proj: 11c3ca118966f348
    up_proj: bb1f307781037965
    mlp_act: 43661b0615c7bcf3
    down_proj: 42de3cc10432bd37
    resid_mlp: fbdd96f5815e3f6a
    final_norm: 1c1a69ca06c417f5
    logits: 17e59f23f727c2fd
    first_layer: embed=cf3e48 ln1=5606eb q_proj=af33e8 k_proj=c69e1b v_proj=85b44d q_rope=1354a2 k_rope=8bf9a8 scores=262145 probs=9a7f8f attn_out=120b2c o_proj=616d31 resid_attn=2c982f ln2=72a36e gate_proj=1100b3 up_proj=e24ece mlp_act=8e5f44 down_proj=bfd2a6 resid_mlp=ff1864
    step_logits: b92d17964b36e42e
    generated: 118 99 57 11 212
    argmax: 282166bf457fc3dee72d493844c7feeccaae86aeda65f0482d4f89b30cd7965f
    witness: a345df923916aa046e6eefa41f6398dd8a80f85a4b483ae7bafe4849f69b5131
    p0: b56ad405ae42d07c
    p1: 7b9964103fabd167
    p2: 66b35810bbcee3e5
    p3: 30decba149857ce6
    p4: b92b02d13e34ae84
    p5: 13c97fd41af185c5
    p6: 3b7fa0478d17baf4
    p7: 296bc9dfa27e81b9
    p8: b6ced718fb750b9e
    p9: c18128f99747211e
    p10: 932300c2151bb969
    p11: cbd49542f1b4973e
    p12: 130cde7391180994
    p13: ad28468ee92e7536
    p14: e5d3ad0951313abb
    p15: 6085ea23ac693724
    p16: fde6f136f70b9ba3
    p17: 0ca8fc3772c0505e
  tiny/tied-with-head:
    input: 1a1fc691690b7151
    ids: 14 21 25 28 23 3
    embed: c689964f3c3d4dbc
    ln1: 9bce3c8cdb55e379
    q_proj: bd6eddf8b75aab76
    k_proj: 29187fd12384ccac
    v_proj: da25ebe04af41dcc
    q_rope: d1111260174e6188
    k_rope: 104a92412574a551
    scores: 4d84da2572a2b3ea
    probs: 0fe8147689b6d939
    attn_out: 27a76f4ebe1ad812
    o_proj: 078280263dee6f02
    resid_attn: 645b6bd032fa94dd
    ln2: 8d5c807a51cdd6bb
    gate_proj: aeb89289d9b1c2cd
    up_proj: 5cc66b91ab2ae4fd
    mlp_act: 53ef79ec1fbcc4ff
    down_proj: f1c9654c122b07dd
    resid_mlp: 156c1f7a7cd73d3a
    final_norm: 63c966c248935974
    logits: b2290b01f08c073a
    first_layer: embed=d74026 ln1=4ae641 q_proj=8e5570 k_proj=07d456 v_proj=29bcd2 q_rope=5d868d k_rope=0c7cbe scores=d19f37 probs=73eac9 attn_out=dff2c4 o_proj=6269f0 resid_attn=0f5111 ln2=fc6ce2 gate_proj=d98946 up_proj=187266 mlp_act=7cb237 down_proj=c75db9 resid_mlp=08e010
    step_logits: a198f7fbf91a8f22
    generated: 15 28 3 28
    argmax: 8d373c53d0095d263be50b5d3771ef9af304ceceba14b6c2d03038cbbaf1dda9
    witness: a807900f5e5196e632d5dbb410e204ad8ae8fae4168abc556f3c84739eca4fc5
    p0: 7d3a6874a5acf675
    p1: ef4f05d5ec5b41fb
    p2: c596c551c71cb297
    p3: e33208b427647e43
    p4: 1ea0df330e3e968e
    p5: 09b527d8bb77a287
    p6: 45e63accdf236672
    p7: 1f43a83d641373ab
    p8: ae1ad57a5f67de22
  tiny/ties:
    input: 8114b763b8e84419
    ids: 58 50 17
    embed: 6f41b24bca2692b7
    ln1: 4dbfac9700c471e4
    q_proj: d2238edc76e930b1
    k_proj: be4f4a7d14ec8242
    v_proj: e9cd1fb64ca7ce12
    q_rope: 6a2d19b5415d5370
    k_rope: c7f17a07875473fe
    scores: c230a0f2d3177765
    probs: 978679baebb94927
    attn_out: 87d35470e6f78140
    o_proj: 73bb9da9a17a467e
    resid_attn: b08d0dc6e8a6ef01
    ln2: 7a4da83af6cef3ba
    gate_proj: 6b57e618a7d9dde2
    up_proj: efad204ead9e9218
    mlp_act: d58f52414a2f81e9
    down_proj: 5b3646f2557b9121
    resid_mlp: 7770aac086e68f51
    final_norm: a06d4afec72180e6
    logits: ba92bbaceda66f6b
    first_layer: embed=4f26b2 ln1=ce92aa q_proj=64d91d k_proj=cb7b46 v_proj=87b46a q_rope=ccb37e k_rope=1175ea scores=70c4e0 probs=77d3a4 attn_out=b51eac o_proj=beaa36 resid_attn=2f3159 ln2=d1bba6 gate_proj=e0450a up_proj=f6b4d3 mlp_act=a409c7 down_proj=bfc1be resid_mlp=e7657a
    step_logits: e99abdacc2beec89
    generated: 4 0 0 0 0 1 1 4
    argmax: 1eced67b0a61b1f2bf4dcd5f1a1b25e74597718963cabf35be55b18838fc2c5a
    witness: f6e5c94c9792a753100a04b25dc394f0926b4d3acfb56f45de533241dfbc7e87
    p0: 976ffe531d22cd6d
    p1: 4362e7a9edb073e4
    p2: 5988acdf648f1629
    p3: 718489ac24b298bd
    p4: 083af5f3ca54da61
    p5: f5bfa0f5148893fb
    p6: 42b5d631ab6c385b
    p7: 542f56b46d7e59e8
    p8: c9580998feb0b51f
    p9: edf65435376a0a76
  tiny/untied/five-tokens:
    input: 798db1ba77976850
    ids: 44 63 46 68 5
    embed: f4b5c202118910b4
    ln1: 14260d0a410be3c6
    q_proj: d76992b2b0062a59
    k_proj: 610bc6187b578582
    v_proj: 8f5c57abcfb48d9f
    q_rope: 2d508aa06240d7ff
    k_rope: 2a9070390912b063
    scores: 2f0d2cebde5a7f20
    probs: 07379752c0efcf6e
    attn_out: 304ab2107d202c88
    o_proj: 6e33a189dbe239da
    resid_attn: 4391c0c84385fd17
    ln2: a89d0d2bf5338e8b
    gate_proj: 817eee3c78c66b32
    up_proj: 98ea0f0a4bebc6fe
    mlp_act: 3f3959090326727b
    down_proj: 3d99901769bcc48e
    resid_mlp: 8582cfc5a71a18d5
    final_norm: f3b27003bf989fc2
    logits: ed93b10fdb438bc8
    first_layer: embed=51b3a8 ln1=6fb141 q_proj=139c98 k_proj=3a82dc v_proj=a98220 q_rope=b323f8 k_rope=b81be6 scores=559c91 probs=9926f6 attn_out=bb1fc5 o_proj=3c21a3 resid_attn=e76695 ln2=70e3df gate_proj=97725e up_proj=5c71e6 mlp_act=1247bd down_proj=0b88b0 resid_mlp=89c150
    step_logits: 8b0015c7a26b258a
    generated: 3 37 12 58 37 10
    argmax: 7ff8b0aa34bc69190d21423b8198399b02bbc125780338cc66e8855067525ea7
    witness: d5884b8434fc3754520266ffd2582403e1fb2ab4677ba11d44b38223829343e3
    p0: 2c244fcb100fa426
    p1: d80937a5e6fd8362
    p2: 22c2108a01650eff
    p3: 8d93b0884c94d98e
    p4: dd5e5676ce354b8f
    p5: 25646491e8b11af8
    p6: c550ebaac5036768
    p7: 83bf44401034cbbf
    p8: bcfc746f5052772c
    p9: 967302a91546e6f9
  tiny/untied/one-token:
    input: a74de674a308cbea
    ids: '2'
    embed: eaf6f4098790e28f
    ln1: c05d8e6cb4963a3f
    q_proj: ec472eb55e3a93f9
    k_proj: 07895fe20e265dd4
    v_proj: 459957e82d180224
    q_rope: 73c6625f9267663b
    k_rope: 0232ae7c747c516a
    scores: 3a8bb8ff26d51242
    probs: 3c5633a94e74f5bd
    attn_out: 1cd80afdff2028cb
    o_proj: 4f9a623755faa0f5
    resid_attn: b9f5de2c8d7872b4
    ln2: 7a9f9cb5e05ba8c4
    gate_proj: 9c64cb95d5a34e94
    up_proj: 3dbcd5afa5ea18e0
    mlp_act: 57416703fd5df821
    down_proj: 7c8d5aee048e6c06
    resid_mlp: 611454ea4e3e2afc
    final_norm: ad08613f29641750
    logits: 93279a8540a1d23a
    first_layer: embed=69288b ln1=42cace q_proj=07fbe1 k_proj=1673d0 v_proj=d923d6 q_rope=07fbe1 k_rope=1673d0 scores=a4a517 probs=74c742 attn_out=7b271e o_proj=f4db26 resid_attn=ed990e ln2=a8a486 gate_proj=5ac3a4 up_proj=191451 mlp_act=c88343 down_proj=fcf3cf resid_mlp=99ab8a
    step_logits: 93279a8540a1d23a
    generated: 55 13 32 13 32 40
    argmax: fed478f92446e587bcf338ae773ca1db889eecc8c5794366770ee2a5ad18e5a0
    witness: 54b0e1761d17e714c449aebbd9c5b4ce46dd3977da10e495c8854191774f6f7d
    p0: e97e7a35605c87d3
    p1: c0bce5a242af6bd8
    p2: fe7250a837e5bd64
    p3: f2675e6574bc7f04
    p4: 15b57dfbffa69453
    p5: baab469d18ec6f38
  tiny/untied/past-a-batch:
    input: 4a15cde8739fa928
    ids: 58 51 29 39 35 30 38 47 52 1 18 11 59 32 23 62 20 20 54 36 17 34 9 59 38 52 41 42 35 26 51 38 54 34 61
    embed: 067fa64f62dff91a
    ln1: 572b1802d867f932
    q_proj: f2b3c1110d805a0b
    k_proj: 626d144c2dd2e2d8
    v_proj: adab8ed1b6f62213
    q_rope: 004244fd693c798d
    k_rope: 383c20f5ecdae62e
    scores: f136dabedf9f805f
    probs: 17e21d59cd2e8f39
    attn_out: 1eee7dfae12ae5f5
    o_proj: 71ded662ee8cd3a1
    resid_attn: ca85d553d9105c7a
    ln2: 0edbb402f5ac511a
    gate_proj: 27a22d13d3263297
    up_proj: f55b54c4b984457c
    mlp_act: 36e732dda295c3ba
    down_proj: 686056f8ad26307a
    resid_mlp: befc5e59684324c3
    final_norm: 1b4e6292b9fb5136
    logits: d166315b67a0c64e
    first_layer: embed=38058a ln1=6da89d q_proj=449059 k_proj=c62012 v_proj=1bb088 q_rope=68836b k_rope=2dfd88 scores=0b0fe6 probs=5c124f attn_out=8081e6 o_proj=75e96e resid_attn=47d878 ln2=9c18e4 gate_proj=c9fba6 up_proj=7b7186 mlp_act=b8d8a2 down_proj=f10695 resid_mlp=9dccd3
    step_logits: 0b0a433f9c5bc0fd
    generated: 37 22 34 55 25 25
    argmax: cca67f1394aa59e8c2f1d92cd2b943a45469059e029aaa773f0c1818a9026bde
    witness: 050f895da52987c1404c026e7d3ef7fb614aafb63437152e7d082cc0b53ea0e6
    p0: 2039b911824f7ee3
    p1: 50d2262bc0bbb91f
    p2: 6dba0ce837935da6
    p3: 0de380c74c4ebf4d
    p4: b46ff9a623dfada5
    p5: cc3083751a8ec38f
    p6: bc37cbfeaaff172d
    p7: 26e6c0c1e952a331
    p8: b3a083bd04ae2182
    p9: 92dfcf5ba1a99c33
    p10: 0ec45ba1c953c21c
    p11: 4df296c7881ecadf
    p12: af7ca09b17221438
    p13: 7bc6abcd373793b4
    p14: 44a539fa767c46f2
    p15: f860c2dea17e70de
    p16: bbc602d35bde1542
    p17: 6574c08d3e7ef106
    p18: 238adcb23d2c65ad
    p19: 64b54325ccc2ebae
    p20: 90f842ea160a9ceb
    p21: 5bc249773825b282
    p22: 6e4e653a0a1f8869
    p23: f56da444eb64eae2
    p24: f8d8ffb306fc8dfc
    p25: d13f818ba9af25fd
    p26: 14ae3e2b3fe87996
    p27: a77394030f16c0a9
    p28: 19351dd7e3eba676
    p29: ea3286c0e0aaf73b
    p30: f05e14031ff18832
    p31: 6ddef60c9a658000
    p32: 723a771e11ca7785
    p33: a9e757c420eecf41
    p34: 6948e390de276141
    p35: 262a7a9afece1cc9
    p36: 2246b7068459b1e3
    p37: 2ae454c9b72503d5
    p38: 6aa29acdce34eed0
    p39: d7a02e03f7ed0667
  tiny/whole-context:
    input: 55f3b520839e85ce
    ids: 38 38 61 19 9 15 4 28 42 4 45 58 15 61 35 28 3 37 4 48 22 25 59 1 59 47 58 31 23 60 23 22 60 29 18 22 35 13 15 0 10 47 43 43 27 49 14 63 6 34 60 8 28 33 53 33 17 17 24 4
    embed: cfed207c40371081
    ln1: 03174c0ec3cbd826
    q_proj: 968b7d52f20c505e
    k_proj: da711a233c09dbae
    v_proj: f3f8d2aaffc72455
    q_rope: d69f7503266f7188
    k_rope: f132bf14cc4bcda9
    scores: a4b538e9923981ec
    probs: ed44bd7816b53abe
    attn_out: 6645d0c2196ecf7d
    o_proj: 34d61ad7f9c1f578
    resid_attn: e7a8d43f366aee81
    ln2: 997524d414e13888
    gate_proj: 06a4f90f1d403fc3
    up_proj: 1c3d7fa8717797ee
    mlp_act: d43750e43d9dd9ac
    down_proj: 287abe07cbc56935
    resid_mlp: 6644a227b997e32c
    final_norm: 3db23f08f095e6f7
    logits: 31d60575ef5b8e7f
    first_layer: embed=da4e91 ln1=4488f9 q_proj=3149f6 k_proj=ab44a2 v_proj=ac9814 q_rope=32d95f k_rope=403711 scores=ababc4 probs=2c3032 attn_out=bd57ed o_proj=2d4ffa resid_attn=4ca309 ln2=0640da gate_proj=7846ca up_proj=4543f6 mlp_act=414b14 down_proj=0fea18 resid_mlp=e7a556
    step_logits: dbca0be779bff414
    generated: 24 58 27 16 38
    argmax: ddeb269227d825e6b44b4ebdb6ac7a6bed5922db878ba39d76632a4117799dff
    witness: 466bce1bb4a5f8e8506ccc923f70ec5f49d11aafe6b345236226231f3e8d3fd4
    p0: 9ab325ead97008a6
    p1: 0f82127b9945423a
    p2: c09d15ab3a14a0cd
    p3: 8ab57f50785e61ab
    p4: dba019c34088eab8
    p5: 5f07bf3e0c250c16
    p6: 8658d2910a07fa4a
    p7: fee3a2bf9d41ecb2
    p8: 3223450769dfdf11
    p9: cb4b3f1bb5847583
    p10: 28a155d0feb42f1c
    p11: 7b81b1b9294eae1a
    p12: a0ea6c4ec57e7b4d
    p13: 2b80bb9cf08940f9
    p14: 3fda5ca866110bcd
    p15: e3cbc5a9672cca23
    p16: 89e812cc4f733d51
    p17: 0e7ebfb2d05eb44c
    p18: 7eeb72d2be99fbfc
    p19: 3e065dc613a5e7a8
    p20: 00ec221cbc9eccb0
    p21: 3f5fb00d11d48b7e
    p22: 954ff18edfea8d1b
    p23: acb231521fa3aa1e
    p24: 37089882a9ecdd32
    p25: 8fa8a399182ea6aa
    p26: 12cbbc96c4fdaaa3
    p27: 58fe80bb1b4f731a
    p28: 616ab5edf9e656c1
    p29: 8b753eb052337887
    p30: eb3736100fa3538e
    p31: d657d409238bca3d
    p32: 4ed9d00ba5cb6573
    p33: 6059eeefd3c55235
    p34: 8c53811fbf1883dc
    p35: ff8747a3490e34d8
    p36: bf75a91eec181285
    p37: 8c464f8c21629017
    p38: d422730e406523cc
    p39: 44a69397471a9840
    p40: 28c9b9f13508187d
    p41: fc0304ac1ad1711a
    p42: b0c06673fe0b176a
    p43: 542a9d3521238286
    p44: 6ffa330d3281392d
    p45: bc405206f1f372a8
    p46: f5d879a30d6025bd
    p47: d123de5ff6ef9051
    p48: de4a43b859c961ea
    p49: 4747e1a6c9c1bf56
    p50: 136c843d25e3704c
    p51: 147312e25bad1a71
    p52: da8c84d848b66402
    p53: 05448e0d1ed20b6a
    p54: 955878b2f79e1264
    p55: 980103cd3c812ba5
    p56: 9de1d4f2e21cd0b4
    p57: 2f0dec96b137f8ae
    p58: e39ccb19ae212e38
    p59: ae08a86f0fe70123
    p60: cd6b3885b430efc3
    p61: 9f6d96d593c8ae39
    p62: 64cc7b134e90ea95
    p63: 45ba546356a3b7d1
  tiny/window-switched-off:
    input: 85e61b8a80f90f9c
    ids: 71 57 54 77
    embed: f30e38918d5ec1c1
    ln1: de2666d06710696d
    q_proj: 2a27c8a73337ca03
    k_proj: 72a3168cb308a401
    v_proj: b186be0e86aeb1fa
    q_rope: 2f2881706e001690
    k_rope: 9af50c7ba596af51
    scores: 627039e5e2b0d0cd
    probs: a5727ea350c29e69
    attn_out: def93dacff57130a
    o_proj: 9a378cdc8654e4e2
    resid_attn: 7f884e27b542be24
    ln2: cd397194945e8b0f
    gate_proj: f0a64bbe892af2b0
    up_proj: ae7e9e40438ba405
    mlp_act: b51b6255f7b52509
    down_proj: 7c7e3e555a51a4e8
    resid_mlp: a3207f4cebf94778
    final_norm: 4f47d904a9338f0e
    logits: 2143fe6cd7c6ec27
    first_layer: embed=348948 ln1=382876 q_proj=941574 k_proj=82d97b v_proj=69a27f q_rope=2cb642 k_rope=afa9ca scores=4d911c probs=eb1b65 attn_out=9a80b3 o_proj=889fc6 resid_attn=be9989 ln2=69363d gate_proj=3797e9 up_proj=05f909 mlp_act=ea0a51 down_proj=aa73be resid_mlp=9ff03c
    step_logits: d778aacc82a3937c
    generated: 54 70
    argmax: 15e5befba7beced03c908b6ddb8ac2f603a7241e6edfe82113892ae402ebae9e
    witness: e6ad5ac32e2393f3940725809f99c83fa37e4ac163161da37c5b22faa62ed659
    p0: 940a9db6e3e0c2a9
    p1: 695481043305083c
    p2: a0ec29839fad8e68
    p3: 162eb3d0d036e48c
    p4: a913c0fbc5c9833c
  tokenizer/bytes/almost-special:
    input: 3395dddb41118312
    ids: 60 124 101 110 100 111 102 116 101 120 116 124 32 60 124 69 78 68 79 70 84 69 88 84 124 62
  tokenizer/bytes/digits-after-space:
    input: 0f24191f7a5530c0
    ids: 272 32 49 50 32 111 114 264 49 50 48
  tokenizer/bytes/digits-decimal:
    input: 1b5db1197d721d9a
    ids: 45 51 46 49 52 49 53 57 101 43 49 48 44 32 49 44 50 48 48 46 53 48
  tokenizer/bytes/digits-fractions-and-romans:
    input: 4b395ef13bf3bad1
    ids: 49 194 189 32 120 194 178 32 226 133 171 32 226 145 160
  tokenizer/bytes/digits-in-words:
    input: 0a02233f158ee854
    ids: 97 49 98 50 50 32 120 56 54 95 54 52
  tokenizer/bytes/digits-other-scripts:
    input: 7b23978567e3ada9
    ids: 217 163 217 164 217 165 32 224 165 170 224 165 168 32 239 188 145 239 188 146
  tokenizer/bytes/digits-run:
    input: b379bb5e3ba172fc
    ids: 49 50 51 52 53 54 55 56 57 48
  tokenizer/bytes/dropped-alone:
    input: 68f2919aaa2d8deb
    ids: ''
  tokenizer/bytes/dropped-between-words:
    input: e7529adb8cfab815
    ids: 97 98
  tokenizer/bytes/dropped-every-control:
    input: 0d86980db490271c
    ids: 6 19 20 22 29 33
  tokenizer/bytes/dropped-inside-a-word:
    input: 12c2b43f9de88791
    ids: '270'
  tokenizer/bytes/nothing-added-eight-tokens:
    input: b0e4ef627391634e
    ids: 120 43 121 45 122 42 119 47
  tokenizer/bytes/nothing-added-empty:
    input: 3abf797d6ca28e5c
    ids: ''
  tokenizer/bytes/nothing-added-one-token:
    input: 6818628aa3661843
    ids: '97'
  tokenizer/bytes/script-arabic-hebrew:
    input: c31665b8dff7ad7c
    ids: 217 133 216 177 216 173 216 168 216 167 32 216 168 216 167 217 132 216 185 216 167 217 132 217 133 32 215 169 215 156 215 149 215 157
  tokenizer/bytes/script-astral-letters:
    input: fdf736ff0bee3ad7
    ids: 240 157 148 152 240 157 148 171 240 157 148 166 32 240 144 144 183 97
  tokenizer/bytes/script-chinese-japanese:
    input: 67aa48aa27b2eb2e
    ids: 275 173 230 150 135 229 136 134 232 175 141 227 128 130 227 129 147 227 130 147 227 129 171 227 129 161 227 129 175 275 150 231 149 140
  tokenizer/bytes/script-devanagari-thai:
    input: a78e94de43641e28
    ids: 224 164 168 224 164 174 224 164 184 224 165 141 224 164 164 224 165 135 32 224 164 166 224 165 129 224 164 168 224 164 191 224 164 175 224 164 190 32 224 184 170 224 184 167 224 184 177 224 184 170 224 184 148 224 184 181
  tokenizer/bytes/script-emoji:
    input: 34ef1d6ea689c60a
    ids: 111 107 32 240 159 145 141 240 159 143 189 32 240 159 145 169 226 128 141 240 159 146 187 240 159 135 171 240 159 135 183 32 226 157 164 239 184 143
  tokenizer/bytes/script-greek-cyrillic:
    input: 43f942075d0a0fa2
    ids: 206 154 206 177 206 187 206 183 206 188 206 173 207 129 206 177 44 32 208 191 209 128 208 184 208 178 208 181 209 130 32 208 188 208 184 209 128
  tokenizer/bytes/script-korean:
    input: c9dcf81e4dea4061
    ids: 236 149 136 235 133 149 237 149 152 236 132 184 236 154 148 32 236 132 184 234 179 132
  tokenizer/bytes/script-latin:
    input: 48ca311f42d839d3
    ids: 67 97 102 269 32 83 116 114 97 195 159 101 32 110 97 195 175 118 101 32 197 129 195 179 100 197 186
  tokenizer/bytes/spaces-before-digit:
    input: f0a8abacc14f506b
    ids: 97 265 49
  tokenizer/bytes/spaces-between:
    input: 3e3cc485e1608f72
    ids: 116 257 32 258 264 264 258
  tokenizer/bytes/spaces-crlf-and-tabs:
    input: a83f8e150a643e99
    ids: 97 13 10 9 98 9 9 13 10
  tokenizer/bytes/spaces-leading:
    input: 8f48f10939ce4e66
    ids: 264 258
  tokenizer/bytes/spaces-newlines:
    input: 3a4697e038865d2a
    ids: 97 10 10 98 32 266 10 32 99 10
  tokenizer/bytes/spaces-not-white-space:
    input: fea2c5d6bc746178
    ids: 97 226 128 139 32 28 98 239 187 191
  tokenizer/bytes/spaces-one:
    input: f4379fd6d4131ec1
    ids: '32'
  tokenizer/bytes/spaces-trailing:
    input: 49cce26482bf6da1
    ids: 116 257 264 264
  tokenizer/bytes/spaces-unicode:
    input: b22f4e6b583f038b
    ids: 97 194 160 98 226 128 131 226 128 131 99 227 128 128 194 133 100 226 128 168
  tokenizer/bytes/special-alone:
    input: 2920818838d474c4
    ids: '0'
  tokenizer/bytes/special-chat:
    input: 8a6c3fd76490e5b4
    ids: 60 124 105 109 95 115 116 97 114 116 124 62 117 115 101 114 10 72 105 60 124 105 109 95 101 110 100 124 62 10
  tokenizer/bytes/special-in-text:
    input: 9d955ceefc039623
    ids: 116 257 32 0 258 0
  tokenizer/bytes/unnormalised-accents:
    input: 344a72fbe6324cd1
    ids: 99 97 102 101 204 129 271 204 136 204 163
  tokenizer/bytes/unnormalised-compatibility:
    input: 1cf341a65e77fdf8
    ids: 226 132 171 32 239 172 129 110
  tokenizer/bytes/unnormalised-jamo:
    input: ebbcd8c41ec72a1b
    ids: 225 132 146 225 133 161 225 134 171
  tokenizer/bytes/words-code:
    input: d574fd15fb8ed14e
    ids: 102 110 32 109 97 272 40 41 32 123 10 265 32 108 101 116 32 120 32 61 32 38 118 91 48 93 59 32 47 47 258 10 125
  tokenizer/bytes/words-contractions:
    input: 05a3c42cb0774cb7
    ids: 105 116 267 32 119 101 39 114 101 32 73 39 118 101 32 73 39 109 32 257 39 108 108 32 115 257 39 100 32 99 97 110 39 116
  tokenizer/bytes/words-punctuation:
    input: ec93f99a6cc3530f
    ids: 97 270 46 32 40 116 257 41 32 45 45 262 63 33 271 46 97
  tokenizer/bytes/words-quotes-and-escapes:
    input: c5356639a49d4b8d
    ids: 34 97 92 98 34 32 1 32 127
  tokenizer/bytes/words-repeats:
    input: d41523e08040ba7c
    ids: 260 260 261 32 259 259
  tokenizer/bytes/words-upper-case-contractions:
    input: 235e4ed69df0fda5
    ids: 73 84 39 83 32 67 65 78 39 84 32 39 39 115 32 39 115 97 109
  tokenizer/bytes/words-url:
    input: 313cabfa42e329c7
    ids: 104 116 116 112 115 58 47 47 101 120 97 109 112 108 101 46 111 114 103 47 97 63 98 61 49 38 99 61 37 50 48 35 116 257
  tokenizer/normative-prompt:
    input: 34456541752ec802
    ids: 6403 1980 253 655
  tokenizer/smollm2-135m/almost-special:
    input: 0920df6a430fde5b
    ids: 44 108 486 1714 2692 108 2067 108 2680 14894 9940 18309 108 46
  tokenizer/smollm2-135m/digits-after-space:
    input: c6b84216a9166c89
    ids: 254 216 33 34 355 256 33 34 32
  tokenizer/smollm2-135m/digits-decimal:
    input: 4b135b1c5fbabc68
    ids: 29 35 30 33 36 33 37 41 85 27 33 32 28 216 33 28 34 32 32 30 37 32
  tokenizer/smollm2-135m/digits-fractions-and-romans:
    input: 596f5f14bd9182e0
    ids: 33 16738 1792 19133 216 173 223 121 216 173 235 250
  tokenizer/smollm2-135m/digits-in-words:
    input: 150924ed6d835a40
    ids: 81 33 82 34 34 1792 40 38 79 38 36
  tokenizer/smollm2-135m/digits-other-scripts:
    input: a2804f63437aa522
    ids: 164 113 164 114 164 115 216 9310 120 9310 118 216 8083 235 8083 236
  tokenizer/smollm2-135m/digits-run:
    input: 70230149cefb7e32
    ids: 33 34 35 36 37 38 39 40 41 32
  tokenizer/smollm2-135m/dropped-alone:
    input: 21a96f04d2c91e78
    ids: ''
  tokenizer/smollm2-135m/dropped-between-words:
    input: 0f0552fd0b9e54f4
    ids: 81 82
  tokenizer/smollm2-135m/dropped-every-control:
    input: 9ea35e0e60da171a
    ids: '17'
  tokenizer/smollm2-135m/dropped-inside-a-word:
    input: 3d97bca4f744c39f
    ids: '950'
  tokenizer/smollm2-135m/nothing-added-eight-tokens:
    input: 04e0caa2d3f81c01
    ids: 104 27 105 29 106 26 103 31
  tokenizer/smollm2-135m/nothing-added-empty:
    input: e843e3d927410cc7
    ids: ''
  tokenizer/smollm2-135m/nothing-added-one-token:
    input: 49cbe8c574fe20c2
    ids: '81'
  tokenizer/smollm2-135m/script-arabic-hebrew:
    input: 5f2257d99fcda2f2
    ids: 21706 20602 44626 31462 10805 45726 22208 34966 22208 21706 12960 119 31838 23970 162 247
  tokenizer/smollm2-135m/script-astral-letters:
    input: f54c8f53e64faf88
    ids: 23159 238 242 23159 238 121 23159 238 116 216 187 234 234 132 81
  tokenizer/smollm2-135m/script-chinese-japanese:
    input: 8c10a7144b09ad82
    ids: 28589 29184 37349 16313 231 19076 7365 237 10391 237 41152 7365 111 7365 124 7906 240 178 239 230
  tokenizer/smollm2-135m/script-devanagari-thai:
    input: 55bb20fec2c70281
    ids: 30658 35090 38770 16525 26293 30581 12335 116 42990 30658 27011 32932 18075 216 10283 120 10283 117 10283 126 10283 120 10283 238 10283 130
  tokenizer/smollm2-135m/script-emoji:
    input: 31481a2e9a3dfde0
    ids: 2231 15107 235 231 10813 233 138 15107 235 119 321 231 10813 236 136 10813 225 121 10813 225 132 4636 247 114 31752
  tokenizer/smollm2-135m/script-greek-cyrillic:
    input: 8d7ec95dd3fd96f7
    ids: 153 244 8998 17162 25723 16674 34075 13583 8998 28 21985 46879 16464 32547 41337 7872 9175
  tokenizer/smollm2-135m/script-korean:
    input: 5f21122a6cfdc169
    ids: 183 239 226 182 223 239 33085 242 183 222 133 183 244 238 18601 222 133 181 128 222
  tokenizer/smollm2-135m/script-latin:
    input: 1959920abbd33b93
    ids: 51 1939 2756 19144 34878 85 15486 46494 18811 219 7342 84 144 135
  tokenizer/smollm2-135m/spaces-before-digit:
    input: c2bd208ed55605d8
    ids: 81 333 33
  tokenizer/smollm2-135m/spaces-between:
    input: 9111e3ac6a8cbd66
    ids: 1195 216 260 289 260
  tokenizer/smollm2-135m/spaces-crlf-and-tabs:
    input: 73bcbcf10f527edf
    ids: 81 2738 197 82 1656 2738
  tokenizer/smollm2-135m/spaces-leading:
    input: 14fd91b9cb7f43fd
    ids: 256 260
  tokenizer/smollm2-135m/spaces-newlines:
    input: d38e498e53b58cf6
    ids: 81 198 198 82 216 16506 265 198
  tokenizer/smollm2-135m/spaces-not-white-space:
    input: 7f9336b061539030
    ids: 81 321 229 216 213 82 186 136 140
  tokenizer/smollm2-135m/spaces-one:
    input: 993bbabc55953fe9
    ids: '216'
  tokenizer/smollm2-135m/spaces-trailing:
    input: ca3508b1e1431a20
    ids: 1195 289
  tokenizer/smollm2-135m/spaces-unicode:
    input: ca72ad4aaf95f6a7
    ids: 81 15442 82 321 221 321 221 83 12109 218 141 223 84 321 118
  tokenizer/smollm2-135m/special-alone:
    input: 335c78d8f1c3fac3
    ids: '0'
  tokenizer/smollm2-135m/special-chat:
    input: ac2d86f83463a5df
    ids: 1 4093 198 26843 2 198
  tokenizer/smollm2-135m/special-in-text:
    input: 9cb0fa4a31c8080b
    ids: 1195 216 0 260 0
  tokenizer/smollm2-135m/unnormalised-accents:
    input: bb76d805a7ed3920
    ids: 83 9980 151 219 253 151 226 151 113
  tokenizer/smollm2-135m/unnormalised-compatibility:
    input: e0887efd7cfa7ed0
    ids: 13993 121 40367 94
  tokenizer/smollm2-135m/unnormalised-jamo:
    input: 82c57f28f8ee5b10
    ids: 172 222 236 172 223 111 172 224 121
  tokenizer/smollm2-135m/words-code:
    input: aaf42e2dbcb49399
    ids: 7853 1085 1000 1662 472 1303 1792 446 1456 102 75 32 26695 13241 260 198 109
  tokenizer/smollm2-135m/words-contractions:
    input: f3e5cd935a21eb00
    ids: 269 506 392 2316 339 3543 339 5248 384 3060 1041 6737 416 982
  tokenizer/smollm2-135m/words-punctuation:
    input: 48fbb473e0f6b6f2
    ids: 81 2026 365 1195 25 3009 258 17593 253 30 81
  tokenizer/smollm2-135m/words-quotes-and-escapes:
    input: 52ef2f92bbec733d
    ids: 18 81 76 82 18 216 190 216 217
  tokenizer/smollm2-135m/words-repeats:
    input: 48843b54509119f1
    ids: 46880 11510 81 453 369
  tokenizer/smollm2-135m/words-upper-case-contractions:
    input: 7b72563c3702f4dd
    ids: 2901 23 67 27190 23 68 10922 99 637 45187
  tokenizer/smollm2-135m/words-url:
    input: a1f1a3b2a03adb0a
    ids: 4687 1742 7434 30 2295 31 81 47 82 45 33 22 83 23446 34 32 19 1195
  training/add/1-rows:
    input: e1b56d43502b6eb1
    out_sha256: b1b1150e41f157c6ae471079373e48af7281cb2442131051d62a7287cc3c1314
  training/add/5-rows:
    input: 31ac01df0f6dab1f
    out_sha256: 6e8be8e4c478f0ca29b84a066cd603b985da34daed8560fe6ee9bc872353a105
  training/cross-entropy/1-within-3:
    input: 138819ee554ebcf2
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-3000000:
    input: 1ee4a30733b23d22
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-600000:
    input: 4558adbd6663a5f7
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/1-within-65536:
    input: 0a5fcd6b39d13735
    out_sha256: 2ea9ab9198d1638007400cd2c3bef1cc745b864b76011a0e1bc52180ac6452d4
  training/cross-entropy/10-within-3:
    input: deeefc430becddb9
    out_sha256: 0b5f18d68f829031e213cceefd56fb6e0e727f5c2098588f2cc179d64e8be03c
  training/cross-entropy/10-within-3000000:
    input: 34f4b551c1f4e6f9
    out_sha256: ed793eebaeaca072072ad207f84f35bdafa6bcca7901704a4c69d902c9333c55
  training/cross-entropy/10-within-600000:
    input: cb348f55b0f7ba8f
    out_sha256: 5d30a4bce84dce20100d724658bd9621d33eba5f25eb71ee5a548d76b4202624
  training/cross-entropy/10-within-65536:
    input: b3e5717895d27c07
    out_sha256: 5ebe9948e775f05afd441db338d8c1c43f858a8cc02cd76e62fe169639d94864
  training/cross-entropy/100-within-3:
    input: 6581da0fd402d4f5
    out_sha256: 4d43a9db867333b59befb7e6d881bea270b8a97d58bff6d95efcca04c63b5239
  training/cross-entropy/100-within-3000000:
    input: 73a1d186e5a8d3a6
    out_sha256: c3ff358c328e129bfffcd38f7ebfe715c855107d1ecf59fc07821c7926cda954
  training/cross-entropy/100-within-600000:
    input: 031737426fd3cb7a
    out_sha256: 8f4eac57ec5825df882c21255fd42cc2e5fc55d4e94dab2ff4b18a995c05e405
  training/cross-entropy/100-within-65536:
    input: 5d7b469537f881df
    out_sha256: d583f3c6d4685409d98038bb2752c0b5b097b175a2e152119d0c442c00358e8d
  training/cross-entropy/2-within-3:
    input: fcf3bc1fbec92a71
    out_sha256: 5ffa3fd3fb5b3d18e70dd2ea6be155868a62b9d2210d74ce0df1e5bde5c8ea3f
  training/cross-entropy/2-within-3000000:
    input: 390235ffc33125c1
    out_sha256: 6c7df4fc09a9d7ee870a80d8001a295dc6aea6ef47ab0e544ca6c4d24fea3817
  training/cross-entropy/2-within-600000:
    input: 2e0f33087edbfe67
    out_sha256: 499d42592f985b19c0112b2f49a215c944ae7f89e6662bbb45020fd3ba5fda5c
  training/cross-entropy/2-within-65536:
    input: 9a426844aced1f49
    out_sha256: 26e25b8a63077cdda22243e3e0130bc3c1e49d8ddd03491f77aececa78bb77b2
  training/cross-entropy/far-right:
    input: 2bf2b1006a43bab3
    out: 0 0 0
  training/cross-entropy/far-wrong:
    input: 5835fb54130f8147
    out: refused
  training/fit/deep-by-1:
    input: 72b2260c569aa5ad
    out_sha256: 707370c2f5c64b30cddafb3d68f71310940ec16532896de4095e023dd415bc7d
  training/fit/deep-by-64:
    input: 955e1de93c5290ea
    out_sha256: 6994d44fb26b0aff100e91d9f0f489972a4b39214b52e5e41dd6b16469eb2c17
  training/fit/deep-by-8:
    input: 5a10482785322481
    out_sha256: fc3acf505acc43d090ac95cb4fe32386ad30ec504153bddbd6310c81819a1181
  training/fit/linear-by-1:
    input: cb8d65ef60667f18
    out_sha256: 628dceb41ddd93093c658013246f6d58023358b9f5044bcbf973907611f67633
  training/fit/linear-by-64:
    input: 5cb2a98425a8b6db
    out_sha256: 6aaae4d014bc1f709da9682c1da3a8c46d05de239d2d7b6d6808b6db620914ef
  training/fit/linear-by-8:
    input: d9fc088743258e9f
    out_sha256: 99bf86689f15211a956b6fe094e1b9f4ca322a633244b03d8f1cc20bce662a34
  training/four-samples/one-by-one-backwards:
    input: 9776f208272d91ae
    out: 65536 16384 200704 16384 -688128 -180224
  training/four-samples/whole:
    input: 808a02c285cef980
    out: 16384 200704 16384 65536 -688128 -180224
  training/gradient-range/alternates:
    input: 7d8118b79ce2b2e4
    out: 30518 -30518 30518 2000000000
  training/gradient-range/rises-first:
    input: 72c2084f2c1b0dd9
    out: 30518 30518 -30518 2000000000
  training/gradient-range/too-large:
    input: 6a8c6a906130f61d
    out: refused
  training/large-and-small:
    input: 48d4336e8cd0f4ea
    out: 0 0 0 0 0 16777220
  training/matmul/1x1x1:
    input: d409b7dd676ab52c
    out: -232 -169 5240
  training/matmul/1x33x33:
    input: bd0670544635941f
    out_sha256: b3491336db3122bca368d5dffd7c4540dd29186f0d2a939ec3fa4ef2766d81be
  training/matmul/1x63x63:
    input: 225fda60e7ac9d0a
    out_sha256: 27ed14018d1d6144b4d837f31bf2de158363d2b10ebe81808e223270f87feafc
  training/matmul/1x7x7:
    input: 1e7431e67fd356a6
    out_sha256: e9d07b8935ca3b06513202da841a1de2ed44a819cfe0e4a1e6f1b81e9d5b5327
  training/matmul/9x1x1:
    input: 8088ad1eaad29c3d
    out_sha256: 28b9552d322d85e8959937f2e3e8dc1c3d140f63b8c688d160c6373718f3f84f
  training/matmul/9x33x33:
    input: 5c458dbe5a24a006
    out_sha256: d3f84b49200907ee7035a8903d677e271fa5514408752f726c7092cb56ad8ece
  training/matmul/9x63x63:
    input: 2f0b6babb92a5cb1
    out_sha256: 804e73f46b047fdd4956bc04f6d13a3895e44c0ea4436ff8ffd2e8fa296c1453
  training/matmul/9x7x7:
    input: 60b5450bae6759f6
    out_sha256: bf0295282d77a683cd8babef49c5d5e613d824fd34e8234ae16e0dbe89705a04
  training/matvec/1x1x1:
    input: 0239fcf8b22f5dc9
    out: -272 250 -195
  training/matvec/1x33x33:
    input: 21741afea2cce508
    out_sha256: 85a9d183fec397b9a1ab863d64ef19c0108c1a01e6c862291127d83a3b05be4e
  training/matvec/1x63x63:
    input: 2dc01af30800bded
    out_sha256: bf9cc6f21c5befbe104d56e8015a31d0cb1670839a081022b7665d996b9147da
  training/matvec/1x7x7:
    input: ae39e91d8de0d369
    out_sha256: 4855b63d496b19fbec1910748cf9725e9d63757b46a48ade9818db19ffac0693
  training/matvec/9x1x1:
    input: 2cae61925e9a9e33
    out_sha256: 134910217ad0e1cdd727221f7a6b7e95b0d4c0820c2b026b95b6a7f6557cd8d8
  training/matvec/9x33x33:
    input: aa82f41c3744c500
    out_sha256: 8a7499677aa9a9f1b397bb213e61479d2535002f471bef9f1c961fe265452057
  training/matvec/9x63x63:
    input: 63e3a1714d357b65
    out_sha256: 1bcea524579765605e5a5cb7c9e3d3fd732f6a2b1424f5712932872e3621d55a
  training/matvec/9x7x7:
    input: dd4a17b1a14bbf6b
    out_sha256: 1b3bb8e239711b7abfb02f743866a8e7069f8d857f7070581f59eeef1cd68e88
  training/micro-batches/1:
    input: b095808d64a71167
    out_sha256: b0a00ee05771cef3c4dce93bb9eeeb7d31b13e5ccbd2c6ef7093ced380ba1aaf
  training/micro-batches/17:
    input: 24292378d8ccaa38
    out_sha256: 114e85dae063cbbd7e6024694f723a4318ad9086384fc68f2a22267f25568e7e
  training/micro-batches/4:
    input: 10caa517c2a23d06
    out_sha256: 9429b48ef54d7001a1626f8361fcd3d589bcf6228aebe845f0266ba328724781
  training/mul/1-rows:
    input: d19f32eeae284f86
    out_sha256: a7ae0fd68a198f882744935e6c3567e1beaa5706cfa2d8d57a1bab8e4fc3314a
  training/mul/5-rows:
    input: d08b0c29a91e5489
    out_sha256: 90ec97421ecaffbf88c8bee5acd789a10e69afdb3ffa34d7d413b10a1e39c9e5
  training/order/1-in-epoch-0:
    input: 52222ccd9bdd3cc8
    out: '0'
  training/order/1-in-epoch-3:
    input: 278949dbd2e67503
    out: '0'
  training/order/1000-in-epoch-0:
    input: 12959c16f9798e33
    out_sha256: a21ce4df8ab39219d8c4d850c68eded8dd5f0c036dbd2446777cf51988a05d3b
  training/order/1000-in-epoch-3:
    input: 445b34d468e14a8f
    out_sha256: fc6f4d95fec4599d36881dc6f637df9b5c30402797477890988939596beeb941
  training/order/2-in-epoch-0:
    input: c36e49ce84d724a8
    out: 1 0
  training/order/2-in-epoch-3:
    input: ee788695f262c8f8
    out: 0 1
  training/order/8-in-epoch-0:
    input: beb6f992deddc372
    out: 7 0 6 3 4 5 1 2
  training/order/8-in-epoch-3:
    input: 90861bb92367ffc9
    out: 5 3 0 1 4 2 6 7
  training/range/greatest:
    input: 59cf73c2b7706117
    out: 2147483647 65536 65536
  training/range/least:
    input: 8387525f02bd2e79
    out: -2147483648 65536 65536
  training/range/past-greatest:
    input: d6ae6c2b375ec5e6
    out: refused
  training/range/past-least:
    input: 127b5f8fa2755c7e
    out: refused
  training/relu:
    input: 9ff7019e57993b40
    out: 0 0 1 70000 0 0 65536 65536
  training/rounding/matmul:
    input: 130abb7ff30da53b
    out_sha256: 85b67c55e75b8654843caa750e3e7c28dfc2ca458247ee6d899f0b45b0d98f15
  training/rounding/mul:
    input: 556d9673e78caffc
    out_sha256: 85b67c55e75b8654843caa750e3e7c28dfc2ca458247ee6d899f0b45b0d98f15
  training/sgd/momentum-0:
    input: 513959f79ae6626e
    out_sha256: 4f962f59baf4b7daf010cc9378d4df92ef95e8836fa6448a36d0890f2d190c60
  training/sgd/momentum-58982:
    input: 157f9fc7026d3119
    out_sha256: 09556738185a8362184610bea7ce440ff0509dc14c0493ca143ad7851e7c517c
  training/sgd/momentum-65535:
    input: 010b9b60ae4ff153
    out_sha256: cd7449036541060f918678b97a63a32d41d0126e96013c03b8cae89b83ac2bda
  training/sgd/overflow:
    input: 85b31e5d221c34ff
    out: refused
  training/sgd/small-updates:
    input: 1304e4c26f868476
    out: 65532 -65532 65520 -65540
  training/sgd/ties:
    input: 10b401555be1f363
    out: 0 0 0 2
  training/squared-error/1:
    input: bbc011be53b6a393
    out_sha256: 5777d235b68f781159e3b2ec935473f99f1bbd032ff3e6dbebbea87e45b52b8d
  training/squared-error/10:
    input: dcc78089ac12bf0a
    out_sha256: e674d8687762775b68fd96141149c3f856083af02afe1ae8700be03e617aec43
  training/squared-error/3:
    input: 157d7aba1610a862
    out_sha256: 348effffccf3de0451060dd45b1901880814547b371d340f222d664ab6a05766
  training/squared-error/4:
    input: b818ac9270606c9e
    out_sha256: 5b882155ae6d87a75d1b92f0d311ada8cb90f6d4f98443844ddd86a10e602303
  training/used-twice:
    input: d1b71bd743370d10
    out_sha256: 393cf6c8f16eac6c52d1de2ae16bfc04a464402292209a31600fab4ea70e2c1a
  training/weights/1:
    input: f4e652632d410144
    out: 100470 -90881 83547
  training/weights/7:
    input: e9600c2f1783bbca
    out_sha256: 778861a41643aaf67b35cb9d546872072f2d0a249a9f4c74eb941213cedd3ed4
  training/weights/784:
    input: 70d62431aabf692e
    out_sha256: 17500d528c9263713ba5a1759734e1741441a7c13de57116fca1553de4488a40
  training/wide-sum/comes-back:
    input: 9b5280e17f9dff72
    out: '-32768'
  training/wide-sum/wraps-to-zero:
    input: 6b1589dbc8dcfd73
    out: refused
  weights/awq:
    input: fd13fad7abfb7c99
    ids: 14 36 36 31
    embed: f788e462003e636c
    ln1: 4a17f63f1d20821d
    q_proj: 4ccda97bda799c12
    k_proj: 61da7cce85374426
    v_proj: 9522cce5568eaf86
    q_rope: a4a08ed66979e2eb
    k_rope: d6714b9d9211ff68
    scores: bf0ff4d340c39a01
    probs: 50b4eefb972bbfc2
    attn_out: 5c8bd276f40d7fc1
    o_proj: 9c4d83fc536389a7
    resid_attn: 259195bc94ac700d
    ln2: b761cfa02d945d0a
    gate_proj: 11142d3a412b6076
    up_proj: 96a8caaeb52ca939
    mlp_act: e3af126dd5559d37
    down_proj: 6c8ae42f9c29fe83
    resid_mlp: 92433fba56edd28d
    final_norm: 7540fe3e9a137945
    logits: 5ed0699c568d6d54
    first_layer: embed=9abe0d ln1=f01115 q_proj=88e959 k_proj=798407 v_proj=4aa18e q_rope=3c2a20 k_rope=9e916f scores=7b264a probs=4f7204 attn_out=bdb061 o_proj=841b48 resid_attn=834006 ln2=21ed91 gate_proj=01be68 up_proj=e5bbda mlp_act=305c0b down_proj=80a586 resid_mlp=ed2d72
    step_logits: 84953e1f55999870
    generated: 19 8
    argmax: 71a4b49793c4442d8297607d81f9eb687c2e3a73a8030d04abb109a5dd5e127a
    witness: ad00401c59f2b05a4a9203fd834c7a2e8dc81ada2bd2cab96c0265794f5edf4d
    p0: 60874ab7c9448dbd
    p1: dd37a7798dc6953d
    p2: e585dd1ee945c308
    p3: b880c3c259833dff
    p4: 7a7acd04563c8604
  weights/compressed-integers:
    input: c0b9104c659b4e97
    ids: 12 3 33 20
    embed: 722471a091d04d78
    ln1: 227a8e6b4c1ad97c
    q_proj: 0f19782874bf4863
    k_proj: bd96e73ee851629e
    v_proj: 74fb52872788f8f5
    q_rope: 02a1f301beaa8d6f
    k_rope: 924595f86e0164a9
    scores: 8922852d4d377bc0
    probs: eb726bbdff34aeaf
    attn_out: 65420feecf46ac97
    o_proj: 979386ff95b49d18
    resid_attn: 7dfcfb80c141a220
    ln2: 187c4cf356d29971
    gate_proj: 15d7193fdbebadfc
    up_proj: e20b226f6a0c02b6
    mlp_act: bfe8c15ef26107db
    down_proj: 4a3787c657cc0ace
    resid_mlp: f67e610b1e8adeb0
    final_norm: f6f5a722c0f11e9e
    logits: 54a72bf3ab99f25d
    first_layer: embed=d8f699 ln1=c4528c q_proj=264563 k_proj=ff8948 v_proj=25a735 q_rope=cdb4a1 k_rope=ed4792 scores=3140e2 probs=1b7423 attn_out=b05016 o_proj=642ee6 resid_attn=2d751c ln2=d27451 gate_proj=7d99bb up_proj=67d5f0 mlp_act=183a5f down_proj=bdc059 resid_mlp=b60e23
    step_logits: a6fad1d244ae8a28
    generated: 20 20
    argmax: b543bf9504adfd9ca1ac0890a067851d21b250329a62de36bea7d7bd47730cf1
    witness: ccfb54c55a9fd53f94c8b6f18cafe00aed6048b5f58cda6ac31fc839a6422e62
    p0: 228595c8d2242435
    p1: f305b20b43ba43ae
    p2: 4e1ae9ec6a85971b
    p3: 06390e88acf666e7
    p4: 9caadaaeff1db656
  weights/fp8-blocks:
    input: 6371c62bc6fbe6a3
    ids: 13 0 0 4
    embed: 92f17217c0b3fd66
    ln1: bc45b7283a9fa99a
    q_proj: 7a29609b03ff7ab5
    k_proj: 962843065dac2176
    v_proj: 7e083e85435d262a
    q_rope: c99b267795cf14e4
    k_rope: f6318c4fde93309c
    scores: 7095020a1a6d132a
    probs: 40a6ee76a3cee71b
    attn_out: e924894c897b9936
    o_proj: c4b0a8bc2374af50
    resid_attn: 28c0fc04dce14b1b
    ln2: e7db6aab1270f809
    gate_proj: 795b7f93a0aef7ea
    up_proj: b88f60ca0887d620
    mlp_act: d639fdf35873113b
    down_proj: ce1aac6b7737f725
    resid_mlp: c2299f1dbb2d58af
    final_norm: 2b1c7c3d32f59e45
    logits: e8cd2979ba616a60
    first_layer: embed=e2c216 ln1=e87536 q_proj=26f1e7 k_proj=72cbba v_proj=6ce033 q_rope=f1a709 k_rope=8783be scores=6f9cc4 probs=8dadd3 attn_out=b0f8ff o_proj=4994c6 resid_attn=219470 ln2=fb5492 gate_proj=af8921 up_proj=0bfc0d mlp_act=3e9198 down_proj=a9379a resid_mlp=3e5b7f
    step_logits: 0bb51626ffed900e
    generated: 15 30
    argmax: 3f47c8d2caa434ca8722d871f08c72cf1c6936bfae9fe14ede363343ba94bd57
    witness: fd1bcfb15c2ce786b02667c7e77989285f34223e515865aa192de9b6df925d9a
    p0: c4840c92559dc7aa
    p1: 35db13fcb3858843
    p2: 4e377f02cbf4f209
    p3: 533a34ebe10178ba
    p4: 8454add269e101ce
  weights/fp8-rows:
    input: 7275568a0d3cc2bc
    ids: 31 36 4 20
    embed: 193649aaeff09adc
    ln1: fc6b1a20ff97025b
    q_proj: 9491744ab7a86f16
    k_proj: 939b3f65d18092e7
    v_proj: 8e5a190300898bc3
    q_rope: f95fc2d9707d61cd
    k_rope: 4d69a9b6e842e0fd
    scores: a110fd3d8c7e6273
    probs: 1fd4e1b0c8e8c925
    attn_out: c639eff42bcd826e
    o_proj: 3314a263c4e00dea
    resid_attn: 01aa9c30167d6576
    ln2: aaf0952a9cb6946e
    gate_proj: 5f90a70112e94d42
    up_proj: fc551cef2b229710
    mlp_act: c441ae937bf32dbe
    down_proj: 210dadc42f99ae12
    resid_mlp: b672a62479697371
    final_norm: d4e744a8715a5a29
    logits: beffd830e2a9d770
    first_layer: embed=0cb6f3 ln1=6640ea q_proj=c726bb k_proj=4d177c v_proj=380158 q_rope=d3a2a7 k_rope=e65daf scores=618e7b probs=bd2b5f attn_out=246ede o_proj=bc0c5b resid_attn=a4ef2d ln2=6392a7 gate_proj=e6b576 up_proj=8e44ec mlp_act=fa5f9e down_proj=c3dcbe resid_mlp=e5bfe9
    step_logits: 966d501b8426ff3d
    generated: 28 1
    argmax: 4b717801d246276f323939fca382db7248cc18c8a305de5555d56b7a237430dd
    witness: 8eafabba40093a9770036e722595bbe4def519e0bc7566f0e12958a102d81688
    p0: 6e7b4ebfbaabf0a8
    p1: 4765922303e60950
    p2: 1c8b9b977a7a65f6
    p3: 920c178c783b488a
    p4: 2dd032c9063946bd
  weights/gptq:
    input: 5b61915e853406eb
    ids: 35 31 8 20
    embed: f8a8607b4e60b4d4
    ln1: 7357de04d5b59e8b
    q_proj: d17d00bf70d55254
    k_proj: 12f29b91f67ce0c8
    v_proj: 9a5e96e604d5aa37
    q_rope: e28076c46ad5e4ce
    k_rope: 2884e338fc8bdefb
    scores: 1e3911477c2ecbbc
    probs: 118236a2d6b73c2d
    attn_out: 1816c5eb7b282613
    o_proj: b19b3cf1b890c144
    resid_attn: 561068cfc888f769
    ln2: 91c531bd4e51a32a
    gate_proj: 4177ad01b9703d7a
    up_proj: 50c27956dad9a083
    mlp_act: 9f3cfc5226e78901
    down_proj: bc3060c2ef21c0b1
    resid_mlp: d0a9eb0650626fbe
    final_norm: d3305ab14f98e704
    logits: 17c913325b0f9b3d
    first_layer: embed=6a76ea ln1=c0d1d6 q_proj=586dae k_proj=94932d v_proj=795c16 q_rope=36a9ad k_rope=eeea59 scores=768491 probs=2c4368 attn_out=f92998 o_proj=b6ade6 resid_attn=d21ecf ln2=05c9f5 gate_proj=750af9 up_proj=18f457 mlp_act=c03231 down_proj=c45bd1 resid_mlp=edd3dd
    step_logits: 8b2721160cdb29fe
    generated: 14 10
    argmax: 52a07367dd78a2e1cacc6378d79faf0dbcbc516c684f676c01261126d038522f
    witness: 67a80802e58d003028d2288a1787778faec9a25f5775940478c4d73510a3c04e
    p0: d06f4b3ff7d30deb
    p1: 18728966986f9114
    p2: 75d9ca37a0e1ae9a
    p3: f56f63fdb9ff96f8
    p4: b0b65ae0c618f252
  weights/iq4:
    input: 3d0d560b5d155e57
    ids: 4 29 39 0
    embed: ca2ea0ba19231b2d
    ln1: 3e936b578ff1b019
    q_proj: bb94c1a9cd412a34
    k_proj: ae1e4eaf875d9d5c
    v_proj: 274005320cde0cc1
    q_rope: 7214c61b2da88175
    k_rope: 95b14efef1c8bdae
    scores: a30d78742205c014
    probs: 92ddea993938de02
    attn_out: 8ad22ec63f458103
    o_proj: 79565871b2b41e28
    resid_attn: ae65247b80685be1
    ln2: 75719907395c09d7
    gate_proj: 8ec816d53933db60
    up_proj: 5d5ae4a7ca86ff2e
    mlp_act: ca3ded1c47c55eae
    down_proj: 7fae52d1a62e9909
    resid_mlp: d27634a9b14eb087
    final_norm: 7c7da0a6a1321d93
    logits: a3ad190833082105
    first_layer: embed=6f7d35 ln1=b78905 q_proj=6f0ce5 k_proj=a81cfb v_proj=eabcf1 q_rope=eb9518 k_rope=41a335 scores=2b79db probs=ff2e63 attn_out=479963 o_proj=d1429e resid_attn=dc5322 ln2=5aacb0 gate_proj=91712e up_proj=4615a3 mlp_act=a9b96f down_proj=14eade resid_mlp=a7df15
    step_logits: f727771d3f5e9791
    generated: 31 9
    argmax: 5dd3bd573c410c6026d9e6fb335b87398c1e79974dca398461e9532bf36b4182
    witness: c1729d10c1574d7811d7d2baafe1535f7675949a2414afbb299e72a335ebe507
    p0: 99ed5f68c922a6a6
    p1: 0ebf72759b49c6d6
    p2: 5c82825204b144df
    p3: c9f0d2344647a633
    p4: ff89f5eb35f55980
  weights/mlx-3-bits:
    input: 523088e1b148a229
    ids: 1 8 18 39
    embed: c013184e1c475eec
    ln1: 9b46238e5c1cfece
    q_proj: 0d8c7894facb9fa9
    k_proj: 9c0d1832ab79ce75
    v_proj: 7a873f9774477d05
    q_rope: 56e4dbd552b3c334
    k_rope: 7676e46b471da2fc
    scores: 8294fc071e2110a7
    probs: b08fcd1720dec9df
    attn_out: 868461ccd76a57b9
    o_proj: 05a742db6d8f9d2d
    resid_attn: fa1bf529cd6c5cb3
    ln2: 807236c5c3edc1b5
    gate_proj: 0e9989a4035e3452
    up_proj: 809744385e7a6cf5
    mlp_act: ead2ea9ac9f47ec0
    down_proj: 8ab78ab67c44ee56
    resid_mlp: 4bd06b33baa0e93e
    final_norm: 3b57198440dac569
    logits: 1a0a20373c784783
    first_layer: embed=1fbd32 ln1=4b8d41 q_proj=9c7a8b k_proj=bdef61 v_proj=4891c2 q_rope=22ebb6 k_rope=837d90 scores=1fd58a probs=ba29e7 attn_out=f5f7db o_proj=a9f89c resid_attn=58332f ln2=044572 gate_proj=4d7576 up_proj=68b6ab mlp_act=d2c40d down_proj=169de6 resid_mlp=a68c24
    step_logits: 8289238c728a9e47
    generated: 10 5
    argmax: 0d83ab41ee72fba1daa9589441989aa81d7aa0c06e85c321053d38226bbefe80
    witness: 3716d964273e30c3f12d6e6408917a483c9b8efd807b083a9b3f6d9c3a972ef0
    p0: 5c1ab187c5ededb0
    p1: 6aa81149b9ed449d
    p2: f9782569e6551b59
    p3: 506550c07701638b
    p4: d037c68342646611
  weights/mlx-4-bits:
    input: 15eb66b894022e1a
    ids: 29 16 9 18
    embed: f04a81a70f12e56c
    ln1: 36485c127cd20ae9
    q_proj: 91aafd4cccd3a3b3
    k_proj: 6200115dbf824b79
    v_proj: 595677c39df6b84f
    q_rope: 7abeb4d9807ede09
    k_rope: 4ee78250add6c565
    scores: 35129309e457e026
    probs: 58ef53db658e7158
    attn_out: ffc3f8fc2fbbef4c
    o_proj: d0b52bdd1ae48b4a
    resid_attn: 26d1f7c56a1f392e
    ln2: f1a9ff5acc49b108
    gate_proj: 1421acb18b4bfa97
    up_proj: 038f4beaf53b8930
    mlp_act: 0b3a3fd5f0a032c7
    down_proj: 3d95740c2d8ede32
    resid_mlp: 53f9084ebdc04341
    final_norm: 5e8b794878858aa6
    logits: c682bf8cfca1910a
    first_layer: embed=cf401d ln1=8f28f5 q_proj=617e09 k_proj=c2d861 v_proj=83a3e5 q_rope=7c02e1 k_rope=4680ef scores=733363 probs=d57c2c attn_out=095c69 o_proj=70654f resid_attn=aae4fb ln2=9a520f gate_proj=fdea80 up_proj=6a2e1c mlp_act=576fc3 down_proj=436c29 resid_mlp=3ff1e6
    step_logits: 8f51b9c7747b18ab
    generated: 11 3
    argmax: f9d543cf38bdf75713583cae20deee5a555ddee7b39e77a91b7f676ddf34e45f
    witness: f088fa9e9b4a25d9728b0072567ee646353177865dcc8b620e9ed7ae40484b5f
    p0: 345ad0b40754b8df
    p1: 2f420e4f446a79c9
    p2: 2e20eb799f96d357
    p3: 1f74978b7f66f077
    p4: 26734ed899d51d22
  weights/nvfp4:
    input: 52d704167158171b
    ids: 38 33 37 29
    embed: 2feef0d12c483d61
    ln1: b3ffa2af5a4fd158
    q_proj: aef1e7ed9d34f29d
    k_proj: 2a9891230f684774
    v_proj: b48f0a35b0aaa430
    q_rope: e3e1bad2c78386a9
    k_rope: 69c67da883cd3a6a
    scores: 95cb0fab3b83ae3c
    probs: 087fad1684171c49
    attn_out: 41b6f10e6c765a3c
    o_proj: 91bda9cc4d850d3c
    resid_attn: 016d18c720481e9e
    ln2: 817a2800f0e5db4c
    gate_proj: 322da51dd3b6cd52
    up_proj: e82ab28dedda73f7
    mlp_act: 87108bc02778fc81
    down_proj: 841c8eb91edc46a9
    resid_mlp: e6a6c8701aa38ab3
    final_norm: d1162c249fa26b7e
    logits: 30a9ac92f4996510
    first_layer: embed=144e01 ln1=40f246 q_proj=2f8383 k_proj=d36667 v_proj=187feb q_rope=01d934 k_rope=e2930d scores=8aa7a8 probs=a51ce0 attn_out=e83aec o_proj=16278f resid_attn=b5535f ln2=832c53 gate_proj=fca888 up_proj=41bc34 mlp_act=996f68 down_proj=3b0924 resid_mlp=a46a38
    step_logits: 986f5169dac4e4ad
    generated: 26 24
    argmax: e1c6df2c66e5656ee122938a5edfa26d4bb5c95073f17a3b39d47e805f6f962f
    witness: 0c53d17f1b1c5b2a0b622de81bfc8f9124c7bf43c68e79f27573c8048308eb24
    p0: 3cd36418d808c60f
    p1: 72b36898ee0e2529
    p2: 37f33668f2c13209
    p3: 64501ad48ff56d05
    p4: 4ebe89a66a50777c
