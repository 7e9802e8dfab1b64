# Written by `samebits vectors regen`. Change the inputs or the code, never this file.
version: 1
vectors:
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
  tiny/biases/five-tokens:
    input: b497e0699f6f4522
    ids: 46 55 67 44 54
    embed: 4c5ea73853d4cfb3
    ln1: 9b1b1e3dbaadb55f
    q_proj: 5430c705a1e71a61
    k_proj: 900c4140a994c6ca
    v_proj: f617f3f4449309d9
    q_rope: 94ae026047d61722
    k_rope: 28cc5f7000e4bc7f
    scores: 4ccf57b1a546ddba
    probs: c71076ce3ac064a4
    attn_out: 3ca3c7c97b6ee147
    o_proj: 6c4bbc9ca05b1c40
    resid_attn: 5138a0896d7a18f7
    ln2: 90e306b0be4070a4
    gate_proj: 972016e62421c7b0
    up_proj: 5337a1541085c777
    mlp_act: cba5083b265e69e0
    down_proj: 73eadbfd5dcab8d4
    resid_mlp: 5188dee7cae40002
    final_norm: 655392dada67460d
    logits: 7ad005724b3cb875
    step_logits: 53e0830ded9930bf
    generated: 55 18 22 31 16 16
    argmax: 900424ae65111779bdf46b35c09d16932d6705af529b6410facdb264be03e9d1
    witness: 0d3bd397b8410a097cb18d6208868d70cde08641fe3aeb4da00f29162763949a
    p0: 949fb4017dec9741
    p1: 2b2e67a2affe798b
    p2: a39f6c66e69daa8c
    p3: 35a8b300fcda91ee
    p4: ff664d9b30bebef1
    p5: 74edf694ab0a0184
    p6: 6e87024c92da1a55
    p7: e05d891862459abe
    p8: b7d3af59b7bee97a
    p9: dfda16a19531d0c8
  tiny/biases/one-token:
    input: b59285c32b3d0e59
    ids: '31'
    embed: 7a00230f3d36fa0c
    ln1: a5332133a87c9097
    q_proj: a46300e01677e719
    k_proj: 65d16bbc64579577
    v_proj: 0e63374da94dc14d
    q_rope: 365e153dea8d20a5
    k_rope: 1770c8696b141533
    scores: a9d8ebce52b2e4f1
    probs: 8f8572b0274c20e3
    attn_out: 9f4e2d4ad1325675
    o_proj: a5df8f1aae0276a2
    resid_attn: 801659e899a1efc4
    ln2: dc19545529294e33
    gate_proj: d9c8d828c0b33242
    up_proj: 81b08d32ca3df52c
    mlp_act: e300283232d6ef10
    down_proj: 3e91b1b73bffa8e9
    resid_mlp: 507bdb4e02480d3a
    final_norm: 4002f546c3e9680a
    logits: 4686723639937c17
    step_logits: 4686723639937c17
    generated: 51 76 76 79 45 88
    argmax: 3755bec31ab32c03f814773155a09b738fb36a13601c34578b75a7ab43b186a3
    witness: 0d406e14d9a3820d13564efb035b829ff63a266141684f5a248dfa526bc652ab
    p0: b6464aadb4642352
    p1: d8648793699852d5
    p2: 2ab2e7835697e5a3
    p3: 346a67a0876691cd
    p4: 7f0f4a317abc7a73
    p5: 35bc299ade44f578
  tiny/biases/past-a-batch:
    input: a12d9d27642f87b7
    ids: 66 60 44 6 34 79 57 84 50 30 30 31 6 61 0 42 13 3 37 84 34 63 37 66 15 44 42 22 55 79 87 19 17 29 40
    embed: c5e607a68ef78388
    ln1: 4358c45f200b1a94
    q_proj: 39b000e05f08811b
    k_proj: 7c4f038bdaeb342e
    v_proj: e1ab88e7837cada9
    q_rope: 37a33c34c50b07b4
    k_rope: 99e193cec8b2662d
    scores: e0bb615be28dc7ef
    probs: 89f38f619a801ceb
    attn_out: 166fdbff1e93af72
    o_proj: 922c75c599e948d2
    resid_attn: ca24b8db3fa1f03e
    ln2: 5e5510becc9b468c
    gate_proj: 202256ebd890b61d
    up_proj: 5ba745fc97c42a1d
    mlp_act: c2e8054395e11854
    down_proj: 6d80be038cc3bbf8
    resid_mlp: de934252daa10baa
    final_norm: b60efa84f17324aa
    logits: 510e0f3d11f2bc24
    step_logits: c054efb4876f8d29
    generated: 8 11 48 38 40 40
    argmax: a158c9badc5c86988aa8cde9761b096a3f175327df108b5276cc75d6165e1692
    witness: 196d7eb92147b2a4e6e404e8bb07fd78d352aedc7774f05fff71b99d38cafaf3
    p0: 380e2db58dfe1592
    p1: 04ede01d04d88723
    p2: dafb08f2611cf6c5
    p3: f0b5a992a9ec9c22
    p4: 6b78d741e04fbb83
    p5: ef125b9c8891c2b4
    p6: 85f4ed990360241a
    p7: 0c5cf43009916acc
    p8: e8750e7f7f9b6259
    p9: 41c2fef70b6c0dd3
    p10: 8c2c49ca10f59c64
    p11: fc0cbc08ee062fcb
    p12: 6e4ef47c1b45fbd1
    p13: 73141a76121251dc
    p14: c71b27ecc92b6e46
    p15: dafe3367db7cb10b
    p16: 5d8b803bf71656b4
    p17: 204a9fab8b302e3a
    p18: 7f1dfea71530ef48
    p19: 3ac472c581b01b60
    p20: 064ecc2e80ac85a4
    p21: 4c027244d3711014
    p22: 432d6b4c7355444e
    p23: 7ebe22331e4ec26c
    p24: cb9f1950a16d7b9a
    p25: e929db967a7158f8
    p26: 2223590f3998fa31
    p27: 0a84c39adf082aaa
    p28: 723e90bcdfffed5b
    p29: 5ed56837ad275928
    p30: 62626257ab9d79cc
    p31: 6f3d53f73e798672
    p32: c9fe6796ac6c7255
    p33: 3ff2b048e104285f
    p34: f0eee9496a79dfd8
    p35: 8427ed28641e7531
    p36: 475555b78069df5d
    p37: bf55a4d2659de9ba
    p38: 76aad5b452d47b03
    p39: 7ca45c82e8300814
  tiny/deep/five-tokens:
    input: a30e27c327ef9bf3
    ids: 43 6 23 31 33
    embed: 7ee508cc6f4c1efd
    ln1: f88f201f2bf1bc96
    q_proj: 36738f033c2f3457
    k_proj: a4871e82525e6dd2
    v_proj: 8db0f248b1c6a8e2
    q_rope: f5547f6e6e06fdae
    k_rope: 818a3962d10a4c1d
    scores: 35d8c7a86b47a65a
    probs: 9f6fc73ff669d0a2
    attn_out: 3b88092d8ea1382b
    o_proj: 620c2b30efc41b8c
    resid_attn: fac99773561becea
    ln2: 4ffb383232cbc659
    gate_proj: 72cd482e3bbf6ff0
    up_proj: 13e402fa013f7c37
    mlp_act: 1e6f76c2b9cf60e7
    down_proj: 42c295fb6a09dec3
    resid_mlp: e32d53fa4b1c5b8e
    final_norm: 7aa4e742253098e6
    logits: 25066ff6de6edd92
    step_logits: 09f7a4c868bf77d6
    generated: 17 41 33 33 33 4
    argmax: 5f0b02268bb674af2974b8c23e62557d0007d720ae0154a7f78ec962b7b7168c
    witness: 5322c44aea7065e74d24b842e7a44027d3342a4ba9ea86f7b84d45e2cc7c471c
    p0: 4bf6ed780f3a4dc8
    p1: 1c0abdf93a03b3ae
    p2: 2200a6cc610ffddd
    p3: dfcbe5f8c77e2933
    p4: ade86bd746f2b446
    p5: 93ce5c40bdfaeb55
    p6: bb7bc2aed7211c2a
    p7: a53093975c5e8d90
    p8: 08326887d37e6def
    p9: 337ec2dd1faf9e28
  tiny/deep/one-token:
    input: e4ff6ca639e9cb93
    ids: '34'
    embed: f940a0fa34014a8d
    ln1: 414132a9f7659ecf
    q_proj: 5b125f60b45fb9af
    k_proj: 66ae92a67c71d323
    v_proj: f1f2a660b4696d85
    q_rope: f2a9dacf6adcc87c
    k_rope: b3219e33eeab05bd
    scores: 2d0d290f642254ac
    probs: 94833a8b9c7a159f
    attn_out: 36ca6034bfe363f4
    o_proj: cd94aecdb32035d6
    resid_attn: 783f764ea281cbf8
    ln2: 17888853a4b50aac
    gate_proj: b9495feae030d47e
    up_proj: 6f53716f1f463cdb
    mlp_act: 61870a32bde83668
    down_proj: 4c272763f4619970
    resid_mlp: a9fe8c57edbe9637
    final_norm: 381095229adb5f71
    logits: 1a4d253324b76360
    step_logits: 1a4d253324b76360
    generated: 19 42 33 46 45 45
    argmax: 28a77e1dec84b514ef57b21183a39007e1accb36325cd91d1aff28fbfda3cd09
    witness: ec709662335153e21f487b08c950d5ba99440ab6748b26e3b88daf7b576302fa
    p0: 1f497b426fc9a323
    p1: 0750f9055bec1fce
    p2: e79a558cca54ccc8
    p3: f8fbf0b0e34fae11
    p4: e310a21ba1091c7e
    p5: 5ab5db9fef027adc
  tiny/deep/past-a-batch:
    input: 634da1a9eec9cf7b
    ids: 22 39 13 12 42 29 32 42 11 33 46 23 26 0 22 40 14 42 27 33 13 29 19 1 20 35 19 24 18 7 33 27 11 0 41
    embed: 8a09ae6fc2a32756
    ln1: fd9581303db8b4c6
    q_proj: 74b6aab6c40964cf
    k_proj: 25f237db3d9685a5
    v_proj: 317c9da506b2bb0f
    q_rope: 60bdf5e605d49f91
    k_rope: 2de47a352f66c22a
    scores: 1e8178e3a5386e8e
    probs: f9c3547a17b06103
    attn_out: c967f43400e4d4e2
    o_proj: 73a9b16cd01dd477
    resid_attn: eb58cab75160e7eb
    ln2: c8cb9b67fac7d1ff
    gate_proj: 44337406c4963878
    up_proj: 22b0e44f6f385c4c
    mlp_act: ffe84dbaffbb8952
    down_proj: 0e466e977f8f29d5
    resid_mlp: 81fbdb284e1bdca1
    final_norm: 9c1f5010cc974bd2
    logits: a24365411d6b8a40
    step_logits: ac6e7042792c68f5
    generated: 33 41 10 35 34 46
    argmax: b37f9c927573cd4af8e44a8e906236be0e191167cf13c8ae110e402b9ce78d39
    witness: 990cb4f32f704279d0ff8cb9d339357ae8000c73ccc2b0835616d846af0eda91
    p0: 45df39938d79162e
    p1: 2c189d2efc5e3d2c
    p2: 8c3efceab6e0a0f7
    p3: 52750800b158e1a1
    p4: e3b9a08355ca60ad
    p5: 74d2a2ed506c4e14
    p6: b0ad930d678135e3
    p7: 55fc008d10ffe5d2
    p8: 553ba1caaaa69aba
    p9: 763143aeb70e1e82
    p10: 226e28096c41c376
    p11: fef0cabbbe2c8264
    p12: fbcd7b46bed1e527
    p13: d3a8d5f0fe15d679
    p14: 7c417bb8adf0da02
    p15: abfc4b08e4ee3d0b
    p16: eceab9dda342a24d
    p17: 29986fe26c2d53d2
    p18: 3505ede1668c0d0f
    p19: 4b57bb99cbd69e9c
    p20: f714f405fbbc7c98
    p21: 6b981743b65fd6c5
    p22: d018ed878bd12cc5
    p23: afb23df6a3d1120b
    p24: 00ba7e9f44ba7384
    p25: 065101bbd78f4f6d
    p26: 262a630debde3201
    p27: 08e44356a72653f4
    p28: cde9bc66d18ea787
    p29: bb704edf38a2ed81
    p30: 7ccd1dd4aca242fa
    p31: 7e524f99e20910ad
    p32: 472d9d95aea468ca
    p33: 415c1ca0eee37aff
    p34: bea8488ae921b9ef
    p35: e1ed9abe0a055551
    p36: dac9361f38d584f2
    p37: 3a9e099d9f7b78c1
    p38: afe02f52aa0b5ff4
    p39: 04530f72e338e46d
  tiny/defaults:
    input: 909e588d06ad8399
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
    logits: 4bc5a6127c026f6d
    step_logits: e0da991141f877c7
    generated: 27 30 32 13
    argmax: 709e54342a2c7889dd3338bb4f43e0e062d9114fccadb08af5b5540cae1a6bfd
    witness: 681598f0fba19c630b0d34d3874e3a8bfa38ee2394a62ba9002b33eb64108794
    p0: b2a85f9bc5fb5c25
    p1: a41bc7c7124a12d1
    p2: 2feafc8b03f2cd6b
    p3: b3c010fd07ad6988
    p4: 2452a8a9e185f661
    p5: 5c1f49b75bb9a835
    p6: 09f1b90743edd3dd
    p7: d42e80c62b0cd182
    p8: 16bfd16d403de433
  tiny/end-of-text:
    input: 9b472ca6a31bd2a7
    ids: 16 5
    embed: a25f2c2660e55082
    ln1: fa82f0ee3e5bab63
    q_proj: 79e9b95bf129c5be
    k_proj: daa64e33e5debd40
    v_proj: 5cf2a4b12ce31a72
    q_rope: 3b37f6ce72bfc2f0
    k_rope: 953b4880f3db7012
    scores: 9c132570c03d556d
    probs: e66b020e4e047522
    attn_out: 036dc920c66b1a5b
    o_proj: 9cca97df6a53ccf4
    resid_attn: 59b091db4e0eabcb
    ln2: 87c826efd5a062a6
    gate_proj: c974e6508f60a2cb
    up_proj: 7b77bd14d499da45
    mlp_act: 3de6badc88fa6924
    down_proj: 725da8c844b82642
    resid_mlp: c1ff0a42598865cb
    final_norm: 07963963d77c6bb2
    logits: f26a1c5a9ef52791
    step_logits: fac21ba51e7ee666
    generated: 0 0 0 0 0
    argmax: 225ac80876d165d04ab3a3bed4cf55d269c5a485ec47f39deffe11af4fd01466
    witness: 52fed6b2fc496a2731d2f77b2cc8eb3e4b2ced8fe3c9d6997061bd5005b154ba
    p0: 30fd746973e68317
    p1: a6850e1e048ed724
    p2: 815debc80b561a77
    p3: 0f4f5787a5ad243c
    p4: 48bda2cbcf420f8f
    p5: 87c4b91a1348c132
  tiny/flush-inside:
    input: 43557a545b313626
    ids: 28 17 3 18 33 23
    embed: a47fe5f260242b4c
    ln1: 2d0f0b6ffd14c58d
    q_proj: b588fe2650d2a5e2
    k_proj: bf27c9d99ce4363a
    v_proj: 1ff1a46dc5c5ae04
    q_rope: b5e57d9cf13f49fb
    k_rope: 89ede265282e0da3
    scores: 6f6ca13aec639f26
    probs: c6121415b27aa307
    attn_out: 016b6cc4418d46f3
    o_proj: 25b8de3d3f78cd1b
    resid_attn: bdaef0a721c69969
    ln2: 5eb4f97b1f7ac0a1
    gate_proj: d535322f401cb6fa
    up_proj: 870bfb5fdc45eefc
    mlp_act: d446db3f0a9acbbf
    down_proj: 4846276f3608473a
    resid_mlp: 8930f7e465529f1d
    final_norm: 46d5484e602dd5a1
    logits: 5c579415710c0932
    step_logits: 49c0b82aced29b71
    generated: 2 2 2 3 3 3 3 2
    argmax: f35edcbf0729b54b8175857ae707875155a850c1fc2ed2f9048a2146f946289e
    witness: 6b0a682947fa761f675380adf192941f9fe0b6ad6299d1861a06fbce9fca62d9
    p0: 10c3beada2c36ef4
    p1: 832c2cddc2e2cb2b
    p2: eff41f7a9daf0e6f
    p3: 4be7838fd48e2e56
    p4: fbf2329ae3ec9a94
    p5: 33de64527805c7af
    p6: 446cf03dc450ac45
    p7: 6878b3cb3ba7c86f
    p8: 52bb0c27967b9ac3
    p9: 9e0521933dc963e7
    p10: 2385d090e3eaf005
    p11: 62b1e57484cd6be2
    p12: 331761fa9e42b318
  tiny/flush-operands:
    input: c72efbf4b3232356
    ids: 19 10 35 12 53 71
    embed: acf04ac9671e565c
    ln1: 6ef9d23956786c85
    q_proj: 9b9456b2e638b2fd
    k_proj: 503b1328f6771dce
    v_proj: 5c93913d6e7634ab
    q_rope: b4d98aa62970d4c6
    k_rope: cf18fb21adadbff2
    scores: f1b39694e3404566
    probs: e18a1cbc7de2a82b
    attn_out: 863d39c219c912cb
    o_proj: 0cf31b181e412b40
    resid_attn: 8d70bd650fb9c842
    ln2: 8339be126764da70
    gate_proj: fc214d2234a962ab
    up_proj: df2c40ffdadafe40
    mlp_act: 084e9643e6986b6a
    down_proj: c598bf0cc0c7413f
    resid_mlp: 2c01a52af5ffaf0d
    final_norm: c294a374588e0596
    logits: d467514458f0a726
    step_logits: bfdf42d90dcef318
    generated: 67 68 63 41 68 17 4 17
    argmax: a7f442a74ae1654fc0ecb3d08f7710ec273fb2df92cefeb541dc4da65655e93a
    witness: 28b66865e2da9c112e773ff4e96ce912a72cfc8a347c0251c29720fd0586ab96
    p0: 3b7061d655402b80
    p1: 945724775a8e6f78
    p2: 306bd1c724848709
    p3: c6dfeced165c1027
    p4: 1734640287b24931
    p5: f7a1320853c08875
    p6: 7f61a47ba7b98663
    p7: f18633c72c9c0d3a
    p8: 323b503aee665ece
    p9: 7f22a2f86ca1f16b
    p10: 43ba5fa344b80139
    p11: eff1a45f1ec6078a
    p12: 19044729eb846fd7
  tiny/flush-results:
    input: d055f1a67a308447
    ids: 0 4 42 25 55 61
    embed: aee83822f8f6ad77
    ln1: 105d9f389bad632c
    q_proj: df4c3eb69bd3f67c
    k_proj: cd1f2193ebf494b3
    v_proj: 6faf2c8bf8660883
    q_rope: 12a4341e2551fc05
    k_rope: 6c53221d79915744
    scores: 7dde093473459aca
    probs: c871bda5793063ea
    attn_out: b301e7549e71e9a2
    o_proj: 21c5ac9f4662af99
    resid_attn: 191b0be84dc9440e
    ln2: 341c76c5cacf4ad5
    gate_proj: 03edc9766400b681
    up_proj: e6bc24eb5dc3cde4
    mlp_act: 9cf558938e3f8552
    down_proj: 0ebd1f9711988907
    resid_mlp: 97602906f6e505e0
    final_norm: 03d8efd449f0d609
    logits: e31cd5395e6d853f
    step_logits: b00d50d51c079c58
    generated: 47 45 31 31 31 51 54 12
    argmax: 971ccecf7b34bf393db767c67141cc912487830114fb3aa653f610bf9d54f965
    witness: 110c20a101c399c09adc0a4dd2eeda3d78378ab95398f73cffc3531cc3e6db5a
    p0: 91144685b70ebce6
    p1: a2cffee41a868830
    p2: e88ddc488e55c5e7
    p3: 15a7a790f693c2a9
    p4: a382514c60f8c1ce
    p5: 78f66b7098284938
    p6: 03048322b742ca21
    p7: 5930bd889293dc82
    p8: 7b36e9a0eed64554
    p9: 146fe5c1b54a5395
    p10: 310483e464b0634f
    p11: 67cbcf594fe56214
    p12: 416e78b5a6261336
  tiny/gqa/five-tokens:
    input: 84f7dfdffa4c4fe5
    ids: 94 68 31 45 33
    embed: cb3301be20347bba
    ln1: e52ea5f5d596dc8a
    q_proj: cfc905e691aad673
    k_proj: c5626a6cc8cad103
    v_proj: c234939a26d9223b
    q_rope: 13990e32ab1e40b9
    k_rope: 67a7d1bc0c584e16
    scores: f814e8e32dd74945
    probs: f7a67aecb793e4e8
    attn_out: 12b7b6f87bd54d2f
    o_proj: af286828e672e238
    resid_attn: 04a70738c1636c7c
    ln2: 577d0cddad6b898c
    gate_proj: c294191d1ab4b2d8
    up_proj: cb1bf67733437e1a
    mlp_act: 857d9222789290b8
    down_proj: 610f6e1172d5264f
    resid_mlp: 547030d96bcfdf9a
    final_norm: 25a9a908b21c6b9c
    logits: 54422840fe193e30
    step_logits: 85ef7f4c8f2a627f
    generated: 32 20 16 86 86 67
    argmax: 522b7fc1c1ccdedf6f88879d11ca27da70666c32e0c1777157e6f38f513d60ce
    witness: 4d1325bc7066757ba5cc75004d13c90475328f2640cf8f4fb9f069546a014cf9
    p0: 5673531be5b51b48
    p1: 405b9b8961904216
    p2: 384491833da707c6
    p3: 655bf678d802dccd
    p4: aee99ee3e24fcb5c
    p5: 8e1d46220b9d358e
    p6: e5f13b276cf67c2c
    p7: e02fe4099f523790
    p8: db70f63f4d87c762
    p9: a10e86745b7e0e79
  tiny/gqa/one-token:
    input: a3c4537877f3b74a
    ids: '30'
    embed: ab91fc0a44ba4df8
    ln1: 0e63bf1124d9d5f6
    q_proj: 3fb58932e446266e
    k_proj: 163483c2e2603222
    v_proj: 9dbfa4c55881c80f
    q_rope: d8fef5c7569a1d44
    k_rope: c111009498347c76
    scores: dee9e46eb616093d
    probs: b0a923fef81dccf7
    attn_out: 7123002db6925dc1
    o_proj: 084738980923f7ee
    resid_attn: f53d106c0221df37
    ln2: 8e224df32fda35ec
    gate_proj: 079a0eb3e0914acb
    up_proj: 56e973850a8bff7c
    mlp_act: 073d03c968a43c25
    down_proj: 0cc2221f77ea075e
    resid_mlp: 1a04e1f8ab04ed24
    final_norm: ccafd98d60368a6b
    logits: 500266de209670c3
    step_logits: 500266de209670c3
    generated: 93 84 67 58 69 61
    argmax: 7116e3be832dfbc5beb05a0dd9c55c712d37f30f6e40cd8bf77bb242f85c59d9
    witness: ba4ec504ea476586fd7ca7292ff923a125bff00ea73e9b9268edd17f92786748
    p0: 5d62d69fbceb67d2
    p1: eb8162ff32695328
    p2: 325bf00c86365fa2
    p3: 2b1ff1dc4ef4f881
    p4: 702037e1e4188cee
    p5: d6f0f22959b6e1ed
  tiny/gqa/past-a-batch:
    input: 345b3044050ca2fa
    ids: 38 13 64 86 24 5 0 46 66 8 63 6 2 68 12 77 51 36 9 93 91 7 9 66 6 85 73 74 93 58 59 59 65 88 52
    embed: c4b65590473c9f96
    ln1: da9e5ac037d0c481
    q_proj: 9781f08d0129f641
    k_proj: e1ee8bc0eeef555f
    v_proj: 1ec313ce0f3cbf05
    q_rope: 2f5021f33726b872
    k_rope: c7fa5085e5b8d1f1
    scores: e745901055c3a24d
    probs: 3e76458fb60c366e
    attn_out: 82151ad6845de10a
    o_proj: e06371b6914a753b
    resid_attn: b34525e3f551e273
    ln2: de13039cab6e17f9
    gate_proj: a9173ca758aa4d38
    up_proj: e005d8026eb691aa
    mlp_act: fa247c370266a4f5
    down_proj: 25c271867b71856a
    resid_mlp: 5e4e2344402fd93c
    final_norm: 9e98cd56eed51785
    logits: a760b0ca23d8e42d
    step_logits: 03df3a277b4fa8e4
    generated: 76 9 92 43 94 33
    argmax: 485a6cf037da172bcd2541600ecd11f77ad52e186a88720236cbad5b3c02c984
    witness: 0fa146b2f096851d05ceda5b7fe668307a958f8baaba7ec8e5b21f35a0b6f6e0
    p0: 263adf8e29999e10
    p1: a82c5cfd6c9b55d9
    p2: f3893756cd2fa8f1
    p3: f4e2d3225ec4daaf
    p4: bc17f06ee73b0d36
    p5: 493a9cde4c1f32a0
    p6: a26fe1de1d564033
    p7: 95df44f20b9f1789
    p8: ade56b9a7fee6af4
    p9: 72e7b8f1d1c7d082
    p10: 1fa3ce236ad2e265
    p11: 43932d2760fe49bc
    p12: c7a5746efa8bdc94
    p13: 8705100a3fb0421e
    p14: c7bbddb6cf7c362b
    p15: 398e803efa1c6cca
    p16: c06c5c264ab7ea32
    p17: ce0faab1eba89645
    p18: 28b9a46077ef7473
    p19: 6b5734c8846a6946
    p20: 9324ae51ead0c320
    p21: 04c33c777d5cf654
    p22: fc732cd948ccb515
    p23: 72ecf55418d7676a
    p24: 2b1c85960b44b45f
    p25: a3e278114af538bb
    p26: d82166e6b4e19930
    p27: 2732c01b0905aec4
    p28: 6cfcc37188e3c649
    p29: f8d680d9a852868d
    p30: 69f4f2f79373b1a8
    p31: 24250243e3e41df6
    p32: 8db55d39738bf8e7
    p33: 289c34f879cb36b3
    p34: de735b206284afcb
    p35: 9801393d0fb6bf2c
    p36: e7c9d4ed0737e3ff
    p37: a8bc46e1f140b8b6
    p38: 4e36f1997edd2f5f
    p39: 74b9b296d8f96a75
  tiny/head-24/five-tokens:
    input: 839b7a0e99d60a04
    ids: 9 27 34 6 18
    embed: 678f8c2be81717cb
    ln1: 22a60f232d95c1fc
    q_proj: 726763eb306cce98
    k_proj: f790f93a83629661
    v_proj: c8a51736009a0f38
    q_rope: d493e2dc4534504d
    k_rope: 628ba85d9a5e1e2a
    scores: 994305be5ecd0423
    probs: 6f1ae42c4d4b16d6
    attn_out: b55f21bc1db44ce8
    o_proj: 7d1411e5f974bc38
    resid_attn: 45c741a1ecb056ca
    ln2: 263af70244438b63
    gate_proj: e8191c25ce01e1c6
    up_proj: f48cd2815a034c67
    mlp_act: ff5338c95ea89ad5
    down_proj: ab7cad8f0a8edcd3
    resid_mlp: c1b0c5e9ca58e6a3
    final_norm: 7b5ce618957cc75d
    logits: 8617438f0de7ad42
    step_logits: 8664455aaae150c1
    generated: 3 2 3 48 18 5
    argmax: 6db562ca1059dbe1760d7dc03ec97804689e0479cdce2426b975a88892fa10ef
    witness: 215b4825c281078c2601f04db8f75623c7713e39a905f0c1b75528c321ed07da
    p0: ced6a78a9d961945
    p1: a9df77234387324c
    p2: c4c3fb5b65824d5c
    p3: c93fcd896cb0311c
    p4: f641fab2385ef493
    p5: b70272c69c8d82db
    p6: a9ae02ded0e70859
    p7: 2f11b7ac96d71d94
    p8: 01c250631ef613e3
    p9: 6a79848bfcde1cab
  tiny/head-24/one-token:
    input: 2ea1c3e69f208ddd
    ids: '30'
    embed: 5275de240c7cee9b
    ln1: 88fa665514a238b0
    q_proj: 85abb78a6ad0b385
    k_proj: 09350193d8494228
    v_proj: 97b28f89152fe51b
    q_rope: fea782e72e8373e0
    k_rope: 9fa8cddc089c661e
    scores: 05a63ff399967ef0
    probs: 2e8c21f5691cc2a7
    attn_out: 926b500fac2c5a0d
    o_proj: 5e8d5828ab12819d
    resid_attn: 8fd4abd202e9a2e4
    ln2: daf3a1e86f5a2e09
    gate_proj: 6f77954f02bd7faf
    up_proj: c5ff1e7a8ecaeb27
    mlp_act: 51b3173420617920
    down_proj: 5d00c9e4cd3a89b3
    resid_mlp: afba7b4c287db155
    final_norm: e48327b5eaf0d1a8
    logits: 4bc6ab11f62054ec
    step_logits: 4bc6ab11f62054ec
    generated: 40 12 1 1 33 1
    argmax: d3e023ff9b7b36d7aa300887eefe8b51083a84e3a0c2037a9443fa071fb4bd27
    witness: 060ed647ba750d5d1d86c070db07cfc9a2829c8e41fefc1879f6e84a825b1768
    p0: db3ec15253c30674
    p1: 832974767367990b
    p2: 51e0845e17657105
    p3: df1b4df246e0a9e6
    p4: 3559c097949356f6
    p5: 626587e2962c1c0c
  tiny/head-24/past-a-batch:
    input: 4cd4944a3413dd88
    ids: 25 21 2 2 13 29 42 39 5 4 26 29 48 11 25 22 27 31 33 8 40 24 2 46 28 48 12 20 0 48 15 46 21 2 26
    embed: 27d1da627155252d
    ln1: 3ae06801970c507b
    q_proj: 98cbd07e56d196e1
    k_proj: 673aab9f7958a9b8
    v_proj: e171c97ca4c356ab
    q_rope: 7fc2d01cd83795aa
    k_rope: 71a2a44970cfd85f
    scores: 5f4bb9d021e3ccce
    probs: e280c510fd437543
    attn_out: 72f5fe4a1ae3fb56
    o_proj: 2646dfa2c12e5bdf
    resid_attn: b833196bf1c190d4
    ln2: be470ff65fecc444
    gate_proj: 4db0f1c5ae4dafdc
    up_proj: 2267bb5de8d4e51e
    mlp_act: 2c57127780ec3d17
    down_proj: 6337ea21b055b15e
    resid_mlp: 4e0537110ccfff22
    final_norm: 448392eaadb58934
    logits: de50e846551fc73a
    step_logits: 1c3c3eabae197367
    generated: 8 6 37 35 37 35
    argmax: 95f9aaedda53650b22da8b66a985216c3bda7b31149f2678cc9c8bccf8254e6a
    witness: c22dcdf202f397b8602a20e9a1d6cf0eaae03270d23c3194a891bda20d1e4e87
    p0: add9e97aded6eea5
    p1: 449f99543f168013
    p2: 8810c2200b5b6f03
    p3: d3b702047b9143fc
    p4: 79359ca2198aee25
    p5: de7051e827ab816b
    p6: 405cc83b1c754244
    p7: e452d2815df94b5c
    p8: 926e17e5ed4e665e
    p9: fe12d03bd9407f6a
    p10: b356dddc7e1fe45f
    p11: 7bad2205ce9693b6
    p12: 1e5bea506c7f93e4
    p13: 5582212d6a50fe03
    p14: c8b2936a6502ee2e
    p15: 3606342178eb9138
    p16: 4499cadcf978b84c
    p17: 5c199d61f3061098
    p18: d1c9a4527793175c
    p19: 66efbe4bcf10301b
    p20: ce8811328b8c2b2d
    p21: 7f5819b1ad82f82b
    p22: 3e9ec04ce442f12e
    p23: 7b0a4d44b942776a
    p24: 1b15f7ed8e7a86dd
    p25: 48ec67817c49e7de
    p26: 249e076e3029c26b
    p27: 3539f140ed14424d
    p28: 71d9bef5911cb6c8
    p29: 9b912db44bbc0e13
    p30: 46020b0e2d59fea7
    p31: 0153a76ea5599623
    p32: 1af66bd0bb094a29
    p33: dbce06d7112bc478
    p34: 9046e114db0fa080
    p35: 4ab59475a1a9810b
    p36: 8ad85262113aa6c5
    p37: 0aec9bbe286c19e2
    p38: 7be267af9b594066
    p39: 2f63af8f1461dff0
  tiny/head-96/five-tokens:
    input: 7190dc5be35277fe
    ids: 37 6 42 10 38
    embed: 3b40fefc4f79fd60
    ln1: 24b2b6444b479f0b
    q_proj: 38e9cb1dc0c70f7d
    k_proj: 2acb1c2a29c2bee5
    v_proj: 53be221cbb4d08f4
    q_rope: a3ccf571a56eba46
    k_rope: 87689076d5c82a84
    scores: cdb31fdb11b97931
    probs: f8793be17c61fe5a
    attn_out: a3ef3761fed77ef6
    o_proj: 44c835dd2fd12d18
    resid_attn: 111d71ce8df9b410
    ln2: 753ade9d1818947a
    gate_proj: d7f62b14a8b6c40f
    up_proj: a239eb027cea37bc
    mlp_act: b4bbf40ffc6d88ce
    down_proj: 17d032d141797589
    resid_mlp: e217031430059bee
    final_norm: fbd0f99e1ac5ba67
    logits: 887ea2bc7ed37e57
    step_logits: ec484f7f66cdb748
    generated: 20 15 41 2 18 20
    argmax: 3d927c1588fd8eed68430d4fbd39c991cc0e0f6f9e0331ff860a3fbad71e47d6
    witness: dd284e92417f7df55fe03d1f234830ba4323e01e52cbb2f73cb1551860c1f00f
    p0: 014bece17df0bbb9
    p1: 65a29abb9c34cf2a
    p2: f3b0a520c2acf53b
    p3: d0abfa44ec2c1f2d
    p4: bf16ea9ddeb4e07d
    p5: ef237a4ec209e387
    p6: 48843a629789ef34
    p7: 27b93e98dd74f238
    p8: ef1e61570ee4da67
    p9: 2ba120ea4162405f
  tiny/head-96/one-token:
    input: 3df16407993c7720
    ids: '44'
    embed: 0dfed071667a69f5
    ln1: b9842f19161247f8
    q_proj: a2cc3e7bcb1d6ff4
    k_proj: adfb0cb2f983941e
    v_proj: d5a87bf77a7bc75c
    q_rope: 5846cbbf86e0cd74
    k_rope: 2a1bc37099afc35c
    scores: 58aa7879533e9f5d
    probs: b5415575733dd45f
    attn_out: e1e1c7a89f732591
    o_proj: 49eac2e15665c739
    resid_attn: 564f9fa46f38e1a6
    ln2: 0dc56bd7dce908f9
    gate_proj: 0f8cee08a285fda0
    up_proj: acc989e4f91b1756
    mlp_act: 55ae4dac1c029415
    down_proj: b2dae41ee6587a7f
    resid_mlp: 5b7aabbe85f0fb17
    final_norm: 85c2cf6bc57d5b0a
    logits: 93acdd16382af340
    step_logits: 93acdd16382af340
    generated: 9 9 35 5 20 35
    argmax: 385a09e90cb2ba04e7fd1baad9f9bb3623e3d9fb4fa7bbfe526482e6d971f740
    witness: e4720f255f0305c4f5250ea4a99b4366d4f310843874e103392be42ace003dbd
    p0: de9d38c8dd0d80a8
    p1: c6d1653af50cba35
    p2: be36842c09346721
    p3: 7942659a852691b4
    p4: a2049c10b0866f39
    p5: 7c509717667486d3
  tiny/head-96/past-a-batch:
    input: 1a6e796297e00e91
    ids: 28 32 14 21 49 9 13 14 49 33 5 2 8 34 7 49 24 21 0 26 14 32 11 45 6 17 34 1 49 30 4 40 14 38 41
    embed: f8470672f177ba9e
    ln1: 988484297201f9ab
    q_proj: 9f968910a40b44b1
    k_proj: 7e561c771ab9f1e7
    v_proj: 25ec81d826286e02
    q_rope: 65c3fc2279daad5c
    k_rope: 05c98f8d3fdd7c40
    scores: e65a532a6f77d6bc
    probs: 5b5911fb12159804
    attn_out: b715acb146df54f5
    o_proj: 29b4690c919a184f
    resid_attn: 0dfdbb9b8be2de39
    ln2: bef3bc8f05aebd5d
    gate_proj: 722707cdf574b2bc
    up_proj: 47fa57a7516d8e66
    mlp_act: 748513686062c68d
    down_proj: c24dc099d592c0f5
    resid_mlp: f82b7858758c685a
    final_norm: e760481a991e623b
    logits: 292d0798c8ce7660
    step_logits: 561dd1bc296d08fa
    generated: 12 12 15 4 20 39
    argmax: acb4d191563f1003258fb18dce031664400901195d9116393e29cb83356ef855
    witness: f4365651a2725d763decc863151f8cf5bef87dac7af3df5078f47d6391d41d74
    p0: a6555deeec4c0efa
    p1: b3844670bf4b9d70
    p2: 06d95dc6400476e4
    p3: eea61ffd707b41e5
    p4: f54658d3dac0c9e1
    p5: 1a0a7eea951bc6f9
    p6: 950a48430d8d526e
    p7: 74b082d2521897e9
    p8: ebf0e20a783853e9
    p9: 4ce4818c3002fb64
    p10: 123bc000ad31854b
    p11: 539833f6d512d202
    p12: 1b8d7752ef1e956b
    p13: a26827c7d0b45c4e
    p14: 10b11be95703831d
    p15: 7494d2bd95b921bc
    p16: fff1819d0e9faf0e
    p17: 70ed456697cf9ca9
    p18: 8988ecd32b19c7bb
    p19: 21a8b5cde57228a2
    p20: c334b4a2e7a61171
    p21: bc353bf1a5009bae
    p22: edf8fd147f57fe3d
    p23: 366408585fabc0f2
    p24: 951e5600eeef5f51
    p25: f0cde3f1b9904c96
    p26: 937d60f858c69368
    p27: d61d11f48a95abbe
    p28: 5224d625ff10136a
    p29: 5acbb398a650c328
    p30: a44263598239338e
    p31: 43dc9df1d2455913
    p32: 76a4776cffb7550f
    p33: 5dbaa299671701f9
    p34: aa5996b423379a01
    p35: c511e0bbd05eb40e
    p36: b87ac42ac1bccdc0
    p37: e1094054211ec0a3
    p38: fde117715f566f8f
    p39: e2ce10711ec90b98
  tiny/least:
    input: 3ca055cee71759bb
    ids: 2 0
    embed: b5297fb40eb5098f
    ln1: fb40789697485059
    q_proj: 5519e5df3174e6ff
    k_proj: 51d68dc63dc018b7
    v_proj: c3f23c829c15ac35
    q_rope: 7a0b3947f24ff757
    k_rope: 0bcacba117c176da
    scores: 6d1189fa8d5de16e
    probs: ebb147f4b5a58a97
    attn_out: 9860a44a3917d303
    o_proj: 5388b0ca31d0f716
    resid_attn: 4dba6edc7acaf5f0
    ln2: 9d574b886d855153
    gate_proj: 8d36823c88e3407d
    up_proj: d1fcdc76b39ff584
    mlp_act: 9e63882f43bfdf39
    down_proj: 1a3b4e98d268254c
    resid_mlp: 6e655e44d24dfdec
    final_norm: 6b946290b75259f3
    logits: 46f2c4a15533814f
    step_logits: 0ea2d6a440a70786
    generated: 0 0 0 0
    argmax: 2d806c3c07145b3d72fd9285c44618c26e9ee3b5b3a8affad1b57e7850599999
    witness: 05f9572e282dd4b77402f7865271fb81b8ecd538dacb71f8b7b39fb33279a1c0
    p0: 34e8d77f53c9dcd0
    p1: '9898335838963835'
    p2: 3e52e5fb84ed26e9
    p3: 25a6246ad5ed7eae
    p4: e851fd24576492f6
  tiny/long/generate-280:
    input: db1f90bf05b867ec
    ids: 22 0
    embed: 9d04e8b0e0c48562
    ln1: 79281de9aa523b00
    q_proj: 1f252286c85c3d31
    k_proj: 554dcdb7393f2901
    v_proj: 52398d5366bdc81e
    q_rope: 80b5212fdf932ed5
    k_rope: 8b0afc1525aedcd7
    scores: b80df8fae0a2c887
    probs: ac13e77b4a03970b
    attn_out: c271018152e9e412
    o_proj: cbacad0d6f6c72cf
    resid_attn: a37858ca2ea91260
    ln2: 2f6234943bc5d72d
    gate_proj: 858ee6a099eb291a
    up_proj: c12acc499b5feea4
    mlp_act: 03c97eccdd960a98
    down_proj: 93bca2e2fcdc0742
    resid_mlp: a6100f4d8af99800
    final_norm: 02ca1c5f1a6c522e
    logits: 412bbfa2f5634d69
    step_logits: bddd3a853b11b78d
    generated: 31 24 16 11 1 16 6 6 6 29 6 6 6 15 6 15 6 8 15 6 15 15 6 15 15 6 15 8 15 30 6 8 26 24 15 6 26 6 15 6 15 6 8 15 6 15 6 15 15 15 15 6 15 6 15 15 15 6 8 15 6 8 15 6 24 15 6 15 15 12 15 6 15 15 15 15 6 24 15 15 15 15 6 24 15 6 24 15 1 15 12 15 6 6 6 26 24 15 6 6 6 12 15 26 15 15 15 15 6 26 15 6 6 6 26 24 15 6 6 6 26 24 15 6 26 12 15 6 26 15 15 15 15 6 26 15 15 15 24 15 6 24 15 15 15 6 26 24 15 15 15 15 6 26 8 24 15 12 8 26 24 15 15 12 26 24 15 6 26 26 26 24 15 6 26 12 15 6 26 8 15 15 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 24 15 6 12 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 26 26 24 15 6 26 24 15 6 26 24 15 6 12 15 6 26 24 15 15 15 6 26 24 15 15 15 6 26 24 15 15 15 15 6 26 8 15 15 15 6 24 15 15 15 15 6 26 24 15 15 15 6 26 24 15
    argmax: 36379fdc5b96f0f472d037a363ac684738579becbda841ad6706832d65a61083
    witness: c59cd89fc7bc3e5a25134132e91654e4b22069e08a0e902b2c47408830c6c1f8
    p0: 653e4397247fe58c
    p1: f7114f0e4515135e
    p2: f3464c13175188fe
    p3: 618fcd133680698f
    p4: 247109c3d914254f
    p5: 83692de15965fd63
    p6: 778b7abc85f4550f
    p7: 383562d42379b23f
    p8: 8ac630ad3d522faa
    p9: 8287edd96ce8096f
    p10: b1640ee45d31b051
    p11: 6a111a0828d1b582
    p12: 38cf4a04cae805e6
    p13: 6eed980bf943b947
    p14: d584bd698f8fc354
    p15: 396869076219f809
    p16: d00dd359332ae37f
    p17: aec8f95faa63d96f
    p18: 339ba0b575daadca
    p19: 09742b365d251168
    p20: bfea866a24ecc6fc
    p21: 20ee2376fc1607da
    p22: 25140f51e8184505
    p23: 0ac0d964f5f6c21b
    p24: 2c0603c9477b7791
    p25: ab031b64b21eb722
    p26: 88e48c339a1ae9fe
    p27: a24e04b9b5d9f3ae
    p28: 27dada18b58775c6
    p29: 46f2a18d06fcef83
    p30: 1f0cf6c7ab901697
    p31: 873eb8b8eb246aa0
    p32: 62f30dabdeacc122
    p33: 263f44e6227af146
    p34: a8d3bdf875010781
    p35: e97a34d82dc45f11
    p36: f5c5e1f1b48a33b8
    p37: 69a304a2f73d2a1c
    p38: b1d84bea2ac47f10
    p39: e68d8ff26a645503
    p40: 31626d9a2e83f342
    p41: 711bc24c69f93156
    p42: ff36698c673ac79d
    p43: 5823624f93840508
    p44: 65e656bde05f40cc
    p45: c6aa5cc0f7f87539
    p46: 14d500d6ff08ea17
    p47: 13721a125f57d37b
    p48: 14dbe797b8e5c049
    p49: a14710ebfb911c39
    p50: 103a41fa880d52b4
    p51: fdc9ac8db870512e
    p52: e86c780a167eb652
    p53: d04df353a5ff6443
    p54: bb3cd4d413160186
    p55: 2ee908979d7dae57
    p56: f99cbdb1ca1abbb7
    p57: fda5d8d7ae151a8a
    p58: 8e63d4a4c1004157
    p59: b0e2bcfe7b250615
    p60: 31426f99e02c7075
    p61: 37004c55ae4318ed
    p62: cf43e80dbda6d693
    p63: ce54e8cd81b9ac3d
    p64: 136021618a880ded
    p65: d88523556c4c7150
    p66: 83dc555219533c49
    p67: 9fa16a3f679aac56
    p68: 9a9892b33955838f
    p69: b23af25d8060484f
    p70: e95d19616917f792
    p71: a3d8bee0db2db2c8
    p72: f1dd444fb83f55a8
    p73: f8e262c212f53ee9
    p74: 6432dfa333c27bac
    p75: ea7ce17dc21ddea8
    p76: 2fbfff22dfb397e1
    p77: 2f527c7295dab023
    p78: b8cf11b25aa68359
    p79: 5563f5f427dccb50
    p80: dfa3b6c43f388970
    p81: a71d8c2d63a7c1c9
    p82: 9be4541cdd278636
    p83: 965a951f9a5448c2
    p84: 3e60f487ea36f1cd
    p85: 02c399f6ed483cbb
    p86: 219c01680064bcf6
    p87: f2700837ecec3c34
    p88: 4ca0d107fc520ac7
    p89: 6d71f8d1aa43868d
    p90: ce3482168bfdac74
    p91: 34f61fa96c5650f3
    p92: fb3e2f0d2ac0a5ea
    p93: 8f7e21b00b086de1
    p94: e75bef633f966669
    p95: c59390c1e2cc7264
    p96: 591773a7a4bd18a6
    p97: 20ca05bf2bf811a2
    p98: d3ffeca19513a91f
    p99: 9ef898c227d5b7f2
    p100: aabc1506771c85f6
    p101: d51d65c613a7d1d4
    p102: 15ff1dbc6846bd62
    p103: a1b9dac24618f6fb
    p104: 7bd72e7867f928fb
    p105: 7b153604db821bad
    p106: 2b8d3f7732c8086f
    p107: b76ea78c4bbfa567
    p108: 1a80807fa34e82fc
    p109: b9ee6f9f9076344d
    p110: bad92af617be3003
    p111: 56d6555d2f87990c
    p112: 0fc3454afdf6f62c
    p113: bc3d187d0063d58e
    p114: a0f4434ffbc49143
    p115: e9b17a906e4e722a
    p116: 45729025e17948b1
    p117: b0ab0de20d2924b9
    p118: ba5d7fa70948172d
    p119: 7fde93457cf8b969
    p120: d96eb253ebe31865
    p121: b687ca60e4524cd3
    p122: b92099910851e76c
    p123: 677b785ed5727bfa
    p124: 9868c0612dd2e93a
    p125: 2f74f13a0e45f91a
    p126: 97d3be3cac875b27
    p127: b92e533517f80e88
    p128: fb42e1955f5b3c82
    p129: 0f0b6ec762d1f189
    p130: ca5cfe6b578d7be2
    p131: 563d1d109e17e109
    p132: 7e5cbba5987e04cb
    p133: 07dd908c5544e299
    p134: b9b9487241ef2c26
    p135: fb2eac9ef276d995
    p136: 01564405f1d223ed
    p137: 8d863908e82b9c00
    p138: 409db2329a8238c0
    p139: c12d66b822c37467
    p140: e1a385ad164b5b96
    p141: 7668ce7e4632bfb8
    p142: 7a0ab671fa430a3b
    p143: f9e698ca47882d20
    p144: 4ccd31ecaa50896f
    p145: dc760dd8df888044
    p146: 40d227a9713e444e
    p147: fae1c21a24394cdf
    p148: 1380f0d3ef328058
    p149: a84828ea04175a20
    p150: 8f0805d0c37080f9
    p151: 2ea82fd891dfe86f
    p152: f3da9bf7a0cc98b0
    p153: 007b7ae9ac5305bf
    p154: 54f2a3bdddd73acf
    p155: 352f6e9c05083e8c
    p156: 4208b20a7e96814a
    p157: 0e673246567321e5
    p158: f57203c8d61b39cb
    p159: 6798d65f89c42aaf
    p160: 655e2a77297679cf
    p161: 00206d9bb1a82943
    p162: 4f4751a2d8bf4b92
    p163: b0c597451b5f78fb
    p164: 669b119eb00ac49f
    p165: 355c06aedb6f3456
    p166: d9bf93e3663dc4bc
    p167: b8c4f896139a130b
    p168: f6233a8dd892cf5b
    p169: eb7bd7b1440c295d
    p170: b12b4d6fdcdb3c30
    p171: ae2eed49b7e4ac53
    p172: 7250cbe8f9aca8ff
    p173: dcaf8fa48f0ddedf
    p174: 73061c1d5cc407a5
    p175: ef48d04c48876496
    p176: fc3bae9b08dde5bc
    p177: a8dbfa32b01cb870
    p178: f105bc6a180b1c51
    p179: fe56f1ea7393c4f9
    p180: 6f1a06ff9a880c50
    p181: 3bb7c14d050d6604
    p182: dea352c67e8a0e21
    p183: a84dbaf1f27246be
    p184: 72e17c0ffbec0e33
    p185: d73ac54e292cbbdd
    p186: 3aec689162d125bd
    p187: 2c4ad9beb6c07635
    p188: 1dc96902f4818baf
    p189: 1369b9ed05c838bb
    p190: 3e602caa9511d572
    p191: 0aad1b2ccbda73ab
    p192: 5390e4059ec6674b
    p193: 18b3f1c517688ccd
    p194: 0178e5bd4b26e1d5
    p195: 1c7a6599c0dd3297
    p196: 59b325a58e18b207
    p197: c32ce8f34ced9b55
    p198: ecefba5e52923d86
    p199: 442fc4dc86cb659f
    p200: 3fe722de20731e00
    p201: 320d84769b9a0722
    p202: e523a57665edf3ee
    p203: 17bd0d1358f3f6dd
    p204: e728f7c56e5e310c
    p205: fcbe4545209446b9
    p206: 0d57a799f394c5df
    p207: 45478b36aff48170
    p208: 4f8e50d2ee71385e
    p209: 4b9dcc15cd4cd7b1
    p210: 4bdbe2c3a152bd25
    p211: cd8fcece25a9fbad
    p212: 1338e19fd0f4f87e
    p213: c3c47994e5c6dc89
    p214: 96310dad213a2c47
    p215: 67fd42783a24e6b9
    p216: 3e3c410d45ecad0b
    p217: a7203221b5befce4
    p218: 9e3a53bed95292ce
    p219: f0884d8100c53662
    p220: 595eb2d57860e6c8
    p221: 85822b1b15f60164
    p222: 1b198e1c9405ab12
    p223: 56567e47c7fcd519
    p224: 48744b80d4763c13
    p225: 229d6c29d9f29bc0
    p226: 63f50786e52af9e6
    p227: 607bb9bc6978e1dc
    p228: ef52d3a304a5991e
    p229: 28869fdf85d62a19
    p230: 97626097bb04271e
    p231: 806afb0338d973c2
    p232: 36af79066652a290
    p233: e41ae1f5407ba408
    p234: ee6188d1d7b896aa
    p235: 26a9ecf7bc85d188
    p236: 72cada8d0884abf7
    p237: f0a22c2a992f0520
    p238: 9c80facf8a8b1201
    p239: f1c43340e35d1d29
    p240: ae428896b141b97e
    p241: 7e8f04602566a23a
    p242: 5a0bc88715b51701
    p243: c67d8f5de234788e
    p244: d190dbf5b5eca414
    p245: e8d78bdf7cf93d54
    p246: 902687ae02b3443d
    p247: 5efb0a62a101aff5
    p248: 107c107b06e87499
    p249: 15ac53006b8341ce
    p250: 54f7639ec84895be
    p251: 79a2262896e28e02
    p252: 7d5b22311e54bd82
    p253: 748bf1411dc422b0
    p254: c53b1c4995c6c7c0
    p255: 081ee7969f2531c8
    p256: b4a63db21868697c
    p257: 5081e4f08bd96f44
    p258: d00fa7a0017656ce
    p259: b737862c84341baf
    p260: d3d11f7639ac94ab
    p261: 423953b6d454c8f1
    p262: f026afc820c95ae9
    p263: 02d7652a271b0a7a
    p264: 304e23a1244155bc
    p265: a4922bfe78a61101
    p266: d2dcf160c8876f65
    p267: 9516b7489781f0ef
    p268: dd868fb9ddc05443
    p269: 17582a9da8b0279a
    p270: 5a77ae7a00eab2ff
    p271: f2cf4bf5cd4400e3
    p272: 71d421d99e3e185f
    p273: 10c4b52d7a9fd41e
    p274: ec0e2e85e7dee276
    p275: c876dc021fc1de4d
    p276: 389aaf36cad87540
    p277: de65dab9ebc7fdb2
    p278: 34bbc368feac83a8
    p279: c6f77b39c3214472
    p280: 8d9ae8ccd87ab6d8
  tiny/long/prompt-300:
    input: c70ca42809221cf0
    ids: 26 5 7 23 9 4 16 16 16 20 7 14 10 2 24 2 25 0 7 21 19 23 10 26 13 1 4 21 2 30 21 3 20 23 22 9 15 23 31 31 11 24 27 14 2 14 19 16 2 25 2 20 27 26 27 14 12 0 18 7 1 1 12 10 6 19 14 31 30 30 30 18 29 21 8 22 2 23 14 11 15 1 8 10 10 6 20 29 7 18 4 6 23 3 0 19 29 2 1 23 19 12 22 7 18 5 21 30 15 19 0 12 13 4 1 25 13 9 4 20 29 21 10 8 13 18 11 6 25 18 2 23 8 17 31 11 20 25 17 19 31 27 26 19 15 23 17 19 23 25 12 14 5 9 19 13 10 0 28 5 18 25 21 26 23 6 31 23 0 26 20 25 22 15 9 17 27 3 6 20 25 28 1 12 25 16 30 0 13 23 27 12 28 31 27 5 0 13 15 19 26 23 18 30 20 17 9 22 5 3 19 6 26 0 17 29 7 11 29 27 23 1 7 4 1 22 5 10 11 9 22 28 16 2 5 24 12 4 19 6 26 29 4 21 23 6 27 5 6 10 15 8 21 25 26 23 7 8 18 16 20 24 3 11 1 24 7 0 3 3 24 29 3 27 31 15 15 6 15 5 1 29 17 16 27 6 1 21 6 25 8 2 7 12 24 26 31 18 8 1
    embed: e199e2f676990556
    ln1: d195dddd2a301ab1
    q_proj: e49fc04269ff910f
    k_proj: 67f941b9958d690a
    v_proj: 9afab1f56c731768
    q_rope: 83d71dda84a1b1ee
    k_rope: 93597a0d4b7081ae
    scores: e0efa06af3ace60d
    probs: d103681d6a0bfcbf
    attn_out: 0211527230c8fa5b
    o_proj: b6cdde5fa0a81ebc
    resid_attn: '3008796405303e56'
    ln2: 65285ca45de5862c
    gate_proj: 3e50c17b35206ab4
    up_proj: 3231da07431f0cea
    mlp_act: 801068429b3813b4
    down_proj: 6e27d31cd7fec46e
    resid_mlp: 145dd9209f8e1605
    final_norm: 8f98bfd89197e167
    logits: 5fbb5ab415df6e54
    step_logits: 6b1df193ac05c767
    generated: 31 21 6 15
    argmax: bfb66c315e59f6e30b7e7e63c1ac6b16b04324ff4848a2461a51101631777f79
    witness: 53e55501c3f09f67eb26473e625c94a9e56653028c420cd98a463208a0b33e32
    p0: fc947896832ae3bf
    p1: 85a347067f805f1a
    p2: 580a43624d6975b8
    p3: e5a695e67ac8bd9d
    p4: ce37ece03e16f81d
    p5: 45e9341ab9906147
    p6: 15101edf3b26cb8e
    p7: 0ca5ed0f10bc7377
    p8: 69a638c0f5005165
    p9: 154b8a69038660b7
    p10: 8f24903a95bf8ce6
    p11: 1e30c458e2cf7ea4
    p12: 4a76594e6f480567
    p13: f5205ebaeebbc775
    p14: 7700d86cde830d79
    p15: a9484c3c0240777e
    p16: bd128b065ce6b743
    p17: 3c49369f0bc77ea5
    p18: 21fd000881d0c20e
    p19: 99a00e7579b25df6
    p20: 73c9474b671fb77a
    p21: fa60a721f302f43f
    p22: 1c69c48eba83ae9b
    p23: 677b63543242e946
    p24: 27b37efaf8eb3602
    p25: 96b3678c0b77dc26
    p26: 44614edb11388f0d
    p27: 3d5f38aaa45230b1
    p28: eab05ab7a437a720
    p29: a57b3c42c4a7d722
    p30: 7b9384b2ee5ef8ec
    p31: 1b3f1211f1f44226
    p32: 8f7e2131f6ad0966
    p33: f7b073096db5cd6b
    p34: cc1de35c5cc5ac61
    p35: 95dbb7573208feb9
    p36: '5693114467840015'
    p37: 8514b1a78a9ed7df
    p38: a364ef87698de75a
    p39: 86446d4d02294327
    p40: 70807e6191902ded
    p41: d79d33fa8febf939
    p42: 575cb5e4ee8dbc40
    p43: d6fc0af5c88ec398
    p44: 3007d5134a6496ca
    p45: 1a62347d8047578a
    p46: 186fbec6b134fd95
    p47: 690a05be74d9cab5
    p48: 1d6034ef3763a29d
    p49: 3ead083c99f53486
    p50: e099c62ede884c61
    p51: d2bac14a04f7dcc8
    p52: eb196c62c074aff9
    p53: 88bac1aa8eac0bea
    p54: 8bf455204a45032d
    p55: b26e78ad920fbd84
    p56: 24b67484ecc9768f
    p57: d28362bacc0cf3a4
    p58: 3a4ecf47dbceb834
    p59: 2ea3860b5bfd9b03
    p60: 12554050fc754bb4
    p61: 537078b8c5b265d4
    p62: 601ee1b0b886f34b
    p63: 2e260e48c6450903
    p64: 7eee48ffff1784f4
    p65: 8c7810ceaf39cea8
    p66: ccf8b1e63aa2c3c0
    p67: 62185399b563af61
    p68: fad2768519cb8d8f
    p69: cfe21f6d4c223867
    p70: f7267d1b388a8262
    p71: 5874bbc3d812af2d
    p72: e888862371d35931
    p73: d3b309474030a3d3
    p74: 833f8f561097de60
    p75: 18022c2895bc4c0c
    p76: 3c0cbd3f89946386
    p77: bb6d18a428651fba
    p78: 1d63d8de6fb131a1
    p79: 7704650495553da1
    p80: 32bca5d9dce2118b
    p81: 6616c194eaa8e025
    p82: 05d98534f3a42b5e
    p83: 3eabb10bd4f7589d
    p84: f67472af13977a58
    p85: bc4ce44fc27d274e
    p86: c1bb7dece9011f74
    p87: 7b5e7edd33020fbb
    p88: 42be0d4291862fbc
    p89: 8ad6379ad1193518
    p90: 618b8c899849c2a5
    p91: 08ce79afbb358f91
    p92: a03e687747e6794c
    p93: 2ff3e1b0d062a1d7
    p94: b32007bd99a1cd8e
    p95: 36031303b61f6c16
    p96: 879319db6e452685
    p97: 9cbede04eedcae1a
    p98: 8ac5e09ab4e2a4de
    p99: d27b834c2c7c4dae
    p100: 87d28919396de920
    p101: d1510c53b6076e31
    p102: 934c9a8fe68cf8a5
    p103: 14e5592bd3ade60b
    p104: 824b6ccfa0eb867f
    p105: c635144c901dde86
    p106: 6b4f81a49332fc78
    p107: 49184b5e43c4bae9
    p108: 49a0d0bb49e0460f
    p109: 6193511ab548dfe9
    p110: b89a8c625d09fee3
    p111: a7b43358b32ba48b
    p112: 2a9674a12ad0091b
    p113: 94000b4c8c8e8de6
    p114: 767af7fac7d1f21a
    p115: b915df7a9fdf259b
    p116: 19634ae627c3dfa2
    p117: 33407e0d2601c7a2
    p118: 5acd2ccb85afb186
    p119: 1a903083da356411
    p120: a48e31b65b5bafcf
    p121: e2914d23fcb83aca
    p122: 3d00f9fc38cf408f
    p123: a2dca3953ac20e0d
    p124: a081982efb6a648b
    p125: bea7298770aa47a5
    p126: 8dd6816340aae0e1
    p127: e940ac5eeaaed88d
    p128: e764e9e1b79823aa
    p129: 526ca905ee5e0304
    p130: e6acabf801829d29
    p131: 455fb130afbbd1bb
    p132: 97d7f37e42163c3d
    p133: d9559f8a6bcc089e
    p134: 2bb4dbcd440408de
    p135: 88dc7aaa8823f7d5
    p136: 1ce9c4e02a4573fb
    p137: 826e388d7dc0a7cd
    p138: 70a27a1ced2eba2d
    p139: 7ec4b4823e90abc7
    p140: f981ee46c62b337c
    p141: 1b7090db408fee3e
    p142: e01a8584b75258e6
    p143: 63054f7553b8911a
    p144: 659226711b89af91
    p145: 02c8d7a2c3ec9745
    p146: f5d2dc99ce71b2ef
    p147: 6ccd1363fa3825ef
    p148: 7d0e7acd1295cb73
    p149: 890d1ec821e9f54a
    p150: 641c95269843193a
    p151: 2188ad3d1b9d48f8
    p152: 3d749732e52754c7
    p153: 97296d352995d27b
    p154: e10ebc0c164aa063
    p155: 1810f70f1dc26e6e
    p156: 1896ac46ee112046
    p157: ddf0559654bffb31
    p158: 2ba6e9ea55b93c69
    p159: 800f5a729a0661ba
    p160: 1e38a8e8476397d4
    p161: 125949b59419456a
    p162: 3e832792381999c7
    p163: 0cbfe0cb429dc165
    p164: f7602b8412770877
    p165: 33bc1bb8ced3d54c
    p166: 4b8a2face5b52f61
    p167: b8479e18dddd4148
    p168: 37028023eaf7ce35
    p169: 2c14a2939d15e672
    p170: bcc69a8565f95489
    p171: b1b6e3738796cbad
    p172: d20f733ae6302d25
    p173: 2e05685143e4ea71
    p174: 257a84bde6eb3231
    p175: cfcea509c9aa5023
    p176: 01db21d7f74fe633
    p177: 1c4fd24decebb7ea
    p178: 4f1b853eda2e0123
    p179: 643fba7cffbda9c5
    p180: 4af7d97f56c3d57f
    p181: 512c219a6dc8d686
    p182: 8832db3574bc13c7
    p183: 7f75105e8de1e3f6
    p184: 332c654c5a7875e2
    p185: 01478129956a6493
    p186: f0e56d44ad45c4f3
    p187: 61a34d5863e8c9d3
    p188: 82c55faf1d2e3b48
    p189: 6215d83556dd4795
    p190: 1b5b89cd561bbb30
    p191: 853de9b1a197c789
    p192: 07d2a0c1fb7dcdab
    p193: 1bdf707088074ca4
    p194: 76602c087aeba4ee
    p195: 26d9b82df8027070
    p196: c4b374b79486c6ca
    p197: 96ae84f252a5ca5c
    p198: 9235330138856ad1
    p199: a7809746dfff2205
    p200: 095cf67a252aaddc
    p201: d3368b2c836ff327
    p202: 38892b1ba86d9dac
    p203: f2541774eaddb46c
    p204: d9b27fee68429088
    p205: 954e702c16071964
    p206: 426f96462d427c6e
    p207: 49b51786b769bde4
    p208: 4f33c653d011e6f8
    p209: 87e9505e47eb16e7
    p210: 7f653f1ca65f21f7
    p211: 67955f56466ebb73
    p212: 81e679b95222f28a
    p213: 15f753d7efb8e356
    p214: 3cabd27dd4ed5996
    p215: c1454a3eebb5a6e4
    p216: 9717bbeeab99f7a6
    p217: f468e5729fd53541
    p218: edba0c185f6d179f
    p219: 940d77b80ca7e8b9
    p220: 59c0c8378b1c6da1
    p221: 866e33c449a2ac43
    p222: eecc085b313c026e
    p223: 20877dd4bd91d66e
    p224: 61b283682842913e
    p225: 3f1b2bf5331ea6ed
    p226: 21fd1964582cbc14
    p227: 186f4ba6cb6c46df
    p228: d29f5b9c8309890f
    p229: 99520bee40be7215
    p230: 06e0021c508b435f
    p231: 4ea80ef44b6f9d7a
    p232: 4bdc1457d1f59898
    p233: 1f6a3c10da511c15
    p234: f4942da8d8bb1a3b
    p235: 88543dab1cd73c26
    p236: 785b98cf9e018759
    p237: 8597ca5c49506d3a
    p238: c1a6c4bdc3c13801
    p239: 08db55b182d5a706
    p240: 8edd361c93e352ff
    p241: 9784ab19767746fa
    p242: 9337a276a509e1bb
    p243: 0ebc37d7460ee971
    p244: 4a6f87f09c90703a
    p245: 4d3b382c9a946095
    p246: e838acce37b131af
    p247: a169b1580207a9a6
    p248: ed59c6dd66e63820
    p249: 4fcfe90db4d256b7
    p250: 20e2564e6b852757
    p251: 40ac95364651ab13
    p252: a252e1c0ec2cfb81
    p253: 2c7efcb9d4bc6753
    p254: cbed221e6e026d58
    p255: d8cd3ee55aeb1544
    p256: 38f76593b46ab77e
    p257: 3dd3c0df9ee29fc6
    p258: 58b5a445e7ee8e52
    p259: 5da6bdeeb63bb5f8
    p260: 51b34f4d76e60927
    p261: c3ac89021c4293dc
    p262: 9ac8545024016fe3
    p263: dbfe32fe64d5fe5d
    p264: 431c623dcc2c8d71
    p265: a093e528e5eca950
    p266: f527beee0b788c73
    p267: a62cc20f7958a559
    p268: b07f6353da6cd9e2
    p269: 6b51bdeada4cbc6a
    p270: 7330e06151a586d2
    p271: 4f5f2db29bec7b9a
    p272: f6b8db6bfd241f44
    p273: 94e0572c188a4eed
    p274: 1354a561381d95ad
    p275: f3a56a619b5d89dd
    p276: 80a3613a43a913ef
    p277: 1a45af11103e4833
    p278: 258752dd3bf46395
    p279: 1e00237ccab8a88f
    p280: 8e222e74e0a6ddac
    p281: adcef4c40fa19559
    p282: 45d961448e71b9f7
    p283: e9a5197afb20e09b
    p284: 7c3bba45058e710a
    p285: 70fda4648b15849d
    p286: f257e9253064d021
    p287: 1e012b6ca9c25e35
    p288: c03b54f320731f53
    p289: 4b2ecf4529a11a18
    p290: 8c1ec976d56d1254
    p291: b917ee183d81943c
    p292: 39deef62e337ce73
    p293: aa5adab2ff6051f8
    p294: 57e2dad122ab3129
    p295: 821f8588d3de6bf3
    p296: ef725c35b8a14eae
    p297: 64f1d85a7b7f9c8b
    p298: 92accc8dbfc7dac6
    p299: b26b9a3273e8ec5e
    p300: 51c8deb5ef595d79
    p301: 9806c7f2d72e7f7b
    p302: f9b649e0a58a6b41
  tiny/mha/five-tokens:
    input: a68d792f0f678973
    ids: 50 50 55 45 26
    embed: 09207df040e0d0be
    ln1: be386ef5deca8d22
    q_proj: 75d1c5c5e8efed3a
    k_proj: 3890ac33c81a7a8b
    v_proj: 68a94bf66cffd3b5
    q_rope: 33cb640cbacaa068
    k_rope: c7ab801492457786
    scores: 41c9a628d854a0ce
    probs: a3cb4bae88093d41
    attn_out: e99ac5c37b1b251e
    o_proj: b22ccf22a5d11c96
    resid_attn: 1be3dc10b4c07c68
    ln2: ebe14d78bf4fee71
    gate_proj: 678cc21a5f246e91
    up_proj: addf19211aee17f6
    mlp_act: 6bd4981b670c0a9e
    down_proj: b56fb41e2e82ae21
    resid_mlp: b9ee6c34e70afc2d
    final_norm: f6f0fddae77fe334
    logits: 655dae9b5aea35aa
    step_logits: 91ed9fcbbbcb5296
    generated: 33 48 59 23 62 37
    argmax: 9576b68cec389a7a167327352b634736e1f28d908d10241c5dafcb64e9e07643
    witness: 5355ea32aa19733750fc129f38cd6276e23ff892072506e9d9a4a76291bf096b
    p0: efd1cbbfd08e393a
    p1: b4776edf1f7bd8f7
    p2: 58e84f45c921cca3
    p3: ec8592c7610f7e4c
    p4: 99d26d1ebbfb2413
    p5: b92d075c3cce8c26
    p6: f6d9bbdf173a7045
    p7: 2d8ee74e14331d77
    p8: 5380a107d48a63ff
    p9: 33d5ac1f76615524
  tiny/mha/one-token:
    input: 7dc59cb55d4380a9
    ids: '37'
    embed: a4f85f7913437e2a
    ln1: 66f758c1cf02d362
    q_proj: 3cb7f0451776b5dc
    k_proj: 870dc2fa57a44ef9
    v_proj: bf4865c82ce20d24
    q_rope: d02b843b17d4b251
    k_rope: c0663c82a047950e
    scores: ea455b77870b2bef
    probs: ea809394024bbe35
    attn_out: e921be407ff896c6
    o_proj: 8cfb761c42e59458
    resid_attn: 16c90a7dbc28d381
    ln2: 87a3a249c2aa0887
    gate_proj: 22e20ce6f81d29f1
    up_proj: 6b71fd8ae4913734
    mlp_act: af7ad920b8d9d3ac
    down_proj: 86cba02e7bb439da
    resid_mlp: 7efe1cb0a1295ee7
    final_norm: 8570a3dafab85fed
    logits: 2f9266b3d98ac60d
    step_logits: 2f9266b3d98ac60d
    generated: 59 59 59 59 13 4
    argmax: ad4505bf55d9b4bac6d983e7684f9807edfed6a8c623b89c52a3ad3a4e7a7175
    witness: 402ada60fa5419bfb8f3fcf8d72e4859829618df542f2e0639d83b6872d1f90d
    p0: 0f595faf1b0bab32
    p1: 2027e3a5a7a9ba2a
    p2: 8c1c6905bf6ad134
    p3: 5d49ec90b61c944f
    p4: ae65e4abcb9b642d
    p5: 03ffccde7a55ebd8
  tiny/mha/past-a-batch:
    input: c5c9357c1593f956
    ids: 5 37 53 17 6 60 39 53 63 55 53 47 22 8 44 51 32 3 41 12 36 10 33 20 52 1 51 28 25 49 57 59 56 59 37
    embed: 14bd645fe7e24777
    ln1: 9c0980dfbe5b3d5e
    q_proj: 9cd83800d7066151
    k_proj: f6664c8c4e4aa249
    v_proj: 88b258035b2cb560
    q_rope: ff8d293ef3ab2a38
    k_rope: 089c6359efccbcfb
    scores: d2a45d18a3494061
    probs: 59e2ff07382af5ad
    attn_out: 48f4108b325c60d3
    o_proj: 2d5b8271e16e3ecc
    resid_attn: 59a3472cb9ad5be1
    ln2: 92e5872625a4bd2e
    gate_proj: 9d2458c272c815c8
    up_proj: fd534309bffec1fd
    mlp_act: c000627bff158894
    down_proj: f61492938792112b
    resid_mlp: 34bbd51858c04d0f
    final_norm: b4d5abb495523c45
    logits: 32608e585cd2a208
    step_logits: 3d38f7cc442f33e4
    generated: 49 46 8 55 59 20
    argmax: 52b767eb6e67b2f6d5c409190ea07a8836c853f8f4ac4de64b7c287f7c81fa01
    witness: bdf9c4c79f5329d737dc1d879357c5090608d37858bbc6a61d1454bcfd05cf9d
    p0: 893fd4bea837c40a
    p1: 8905a7d6230b8c1f
    p2: 50cf4b79459f90da
    p3: ed8b1f9deda7fdfa
    p4: 5ba97952c684cd63
    p5: ef6135db9e758bf2
    p6: 8fb21f00ae226570
    p7: d42a35f14abd23d1
    p8: a440adfa28371825
    p9: 9b770f037d961aab
    p10: 776228fd788b9fe3
    p11: e15befb7781d6cb0
    p12: ce6a39c9b86c2820
    p13: 969fa5d6f1b18938
    p14: 4fec452ef2f0c46d
    p15: 0759b4ba0cda793a
    p16: d4a35ce7113b95ed
    p17: 3570167b3411a2bd
    p18: 939579617a34d136
    p19: b996ccda1a4e84db
    p20: b3a103df2d653f89
    p21: d0ae0567981f070e
    p22: 2d2b134941b00643
    p23: 1213386cc201901f
    p24: 293ee1e5bee63fde
    p25: 4c0a6a4ebfcf68e7
    p26: 415eff53784598d1
    p27: ae6ed3867dffe936
    p28: 6c37a0dbc8b5e44c
    p29: efdad13d8e0fef27
    p30: 5268dcd8f4557bf0
    p31: e2bbdf8433dafc45
    p32: b61f52a7a3a12715
    p33: 0efd9686bb706363
    p34: 808754f0a2c93d1b
    p35: edd9be15e4cbfbf0
    p36: 848da9c05f23598a
    p37: 488982f4c4b0724f
    p38: 7c9d365bc7b9313c
    p39: 1703ea96afde0691
  tiny/mqa/five-tokens:
    input: f695f5baeb936ffb
    ids: 13 54 50 39 71
    embed: 97c410c2d3787750
    ln1: a50a47fefdf44d00
    q_proj: 2f4ab808b45bd3fb
    k_proj: 36a1516b2cc5281a
    v_proj: 4b5236de312e18fa
    q_rope: be79c93089699b78
    k_rope: 06032104647aa78f
    scores: d3b2f60cdd6f2051
    probs: e72c68165529caf2
    attn_out: fc053c6a2f201700
    o_proj: 15203823200f5ae7
    resid_attn: 4faf57b05889554f
    ln2: 62e04b790ef0527e
    gate_proj: 4a94f773c1298f16
    up_proj: a2cc59fc44467581
    mlp_act: 31209795d884a19c
    down_proj: 980652388b3a20cf
    resid_mlp: 75ce73bcb72a2046
    final_norm: 31343413fc1bb34a
    logits: 5536ae1f5fc04f6a
    step_logits: 124848e70e41de60
    generated: 41 62 51 23 41 62
    argmax: 027f822ad777d395c600e7acc950f0eb88137ab9dfbe488513241d0ae20aec36
    witness: 4445aa927fede2c6adfc34978d7a7cb03b12b09c2654d6ad9b583244498af7b4
    p0: b9bb4c1a255c9647
    p1: 73ebab8f6e7065dd
    p2: ea51c3784b338a44
    p3: 672876833d14422b
    p4: 8475b76e7c0aad1c
    p5: 0e7df0e5b7cc1f8d
    p6: 02e7ecab12d8c7b7
    p7: f8f910ec549ba05c
    p8: 680968fa8e6391c4
    p9: ef5860277a15dc2b
  tiny/mqa/one-token:
    input: 313aeb0c52a429de
    ids: '73'
    embed: 24ad2be85d13157b
    ln1: a6aac54ebd781446
    q_proj: 41c245806d1f010e
    k_proj: e02e77a414adc3cb
    v_proj: 87891e0133a4f531
    q_rope: 28b9b3bf82d0a59d
    k_rope: 72c7a83bd546ded2
    scores: 2d535c0202a69881
    probs: e94aea3e1b090add
    attn_out: 7a5efdebf4958cb8
    o_proj: 8c57fa52259b651f
    resid_attn: 2b051205848b256b
    ln2: f9d32cc0a5453944
    gate_proj: 1f585ca00a59bf66
    up_proj: 8395c725a54b8f38
    mlp_act: afbe0196a7820067
    down_proj: aff54ac3503338aa
    resid_mlp: 7a83f1f95c0f569c
    final_norm: 7539a59482203a1e
    logits: 30572368620f2cad
    step_logits: 30572368620f2cad
    generated: 38 53 42 46 23 40
    argmax: 7fadff7f0ab8d45e6b449ab6d30e33d4f7227f0721e171ed108a1273d7dbc3ea
    witness: 4fb29996be7490cfc32c2cbd0a7435dcaca710bec2f88a1b995529ba8695a900
    p0: c233af8a1264e340
    p1: c878fb0c1767c5b1
    p2: c5164bcb3c3edc49
    p3: 54570dcf6bb3b958
    p4: 4bb201d3bdeac9c2
    p5: d6ea9534210a9ce8
  tiny/mqa/past-a-batch:
    input: 73ba7fb167630006
    ids: 48 47 49 66 6 23 3 2 40 8 61 77 14 49 63 11 79 43 7 72 12 35 73 52 54 15 68 74 32 1 23 24 14 11 79
    embed: 98d608371e8ee728
    ln1: e802dcd00b6993f1
    q_proj: aa1eb981b9729035
    k_proj: 3fd65a5d82312e68
    v_proj: ce30b6a17b8564ff
    q_rope: f28c837557192c7f
    k_rope: 5c49e6a57fcc0241
    scores: 82fae42b66a4a11a
    probs: 31c42d44f893e745
    attn_out: aa0dcb54966547e6
    o_proj: ef0e4fb805075de2
    resid_attn: 248ea9b7332c9b12
    ln2: ab138cd9f0fa356c
    gate_proj: 2f3e079ac8d3ad2c
    up_proj: 8057692bf1d6c00c
    mlp_act: 65ff039981bc77d4
    down_proj: 4605ecd188e957ee
    resid_mlp: 1258647b6b69c1e7
    final_norm: 774f8a4fbc2b5d81
    logits: a2c36a5557314c5a
    step_logits: 91dd56894ffbc4f6
    generated: 50 6 53 2 41 50
    argmax: 815b36b0f2a9950a9817ea37d5ec3222f65f02bc7475600e101d837a151af236
    witness: 2f04907ee9d5f93c320e3a20ddc9169d876b0d3e2cc4612789f5d6fbd54d4ef8
    p0: ed87872e44baf2a3
    p1: 04a99d9883f35352
    p2: defb9e0954de5ddf
    p3: 5b23e38b14a50bc7
    p4: 452be6377d0e1024
    p5: 892426bb8746f5a0
    p6: 00ceea7b3b25ffd1
    p7: fd5602e1f34d0c9d
    p8: c10550bf823f0c58
    p9: 3c79f1453ad1550a
    p10: 1990d7bab78d44ec
    p11: f5f270dda0d206a8
    p12: 5f4907fe56756f52
    p13: 193ed5ec0b1a17c9
    p14: f30b490ddd9efd94
    p15: e9f382906fb74982
    p16: 6054cbe7d03a25a3
    p17: 6243ae4869b95793
    p18: e5ec3ee293b6b6bf
    p19: c8081c4ad1af4ec4
    p20: 7d0fc2598eab4f50
    p21: 9aae82c36be74a9f
    p22: f780fa568f3bf3ad
    p23: 45900297e4143f72
    p24: 86c57fc333525031
    p25: c4cd613868a5cedb
    p26: 2beff091de201a21
    p27: 4137d7e6965fa3b2
    p28: 7d9dc8dd0b10cefa
    p29: f11c012138b4d175
    p30: c736f5aa9a3b2b10
    p31: c72e7b4af1538c01
    p32: e2bc0a7e72dab0c9
    p33: c583296e92c6c502
    p34: e6c060fa17367240
    p35: 3ba91fa9e22ad6ae
    p36: 3fc7d82962d25df8
    p37: d75f0809f1792d74
    p38: 77e593411eb06a42
    p39: 86edab2772beb7dd
  tiny/nested-theta:
    input: 0a99c3de2aff7b31
    ids: 36 26 32 2 26 26
    embed: 491586b0a1040d81
    ln1: 8cd7c72ac1057e93
    q_proj: 4e4f65044eb0e599
    k_proj: c7cbe52aeb6b579a
    v_proj: d2aa0e9e3e4f74e7
    q_rope: 6a2113b2257c7584
    k_rope: a4c0f63fa5bcf6c5
    scores: 34d17a4550e08f15
    probs: 132dd12ff2336698
    attn_out: 5e3e3c48ce6b6fd8
    o_proj: f03562f45b244116
    resid_attn: fb2be43ddad212da
    ln2: 2111031b352c6732
    gate_proj: 11febb4a8c06e4a3
    up_proj: f9b40eb4d851485d
    mlp_act: 3bb0f8d8ed846487
    down_proj: 248093647514e6ac
    resid_mlp: 3d937812719d161c
    final_norm: 5914e625f574c2e9
    logits: af6146854c620ded
    step_logits: b08db833d733f8e1
    generated: 19 38 19 38
    argmax: ca9e1766858d0da306686c9a638ed43a37304a458c66fa8fa7ab41ce4216c574
    witness: 9849acd11a907b40c9f76899f403569f7cd21cd0c988eeb16d27dba6824920bf
    p0: f6c0a6f57b7306c5
    p1: 082e4ad2b6bce9e1
    p2: 2607779f2162693e
    p3: bc9bac32f7c76d58
    p4: 66633d37611e1eb5
    p5: a743f387cfe04ab6
    p6: 5b0355b96fdebf31
    p7: 191fe389d0f6a7a2
    p8: 61c4eb3e862bc2c2
  tiny/odd/five-tokens:
    input: 4f20f439bc0e7fdd
    ids: 7 34 12 36 26
    embed: be53b1af0aeaeed3
    ln1: 01f799cf25ab8892
    q_proj: 43e9c9f3f7300338
    k_proj: d2b96d083d6114e8
    v_proj: c23fcd33d09a1bc9
    q_rope: 17e31998aa679b2d
    k_rope: e4b685db5bc1ff46
    scores: a2e5163bae36f58c
    probs: d9034ab05e77d5d5
    attn_out: 06b42a75b99d39a1
    o_proj: 4650aaabc2160414
    resid_attn: cd949b0a3459ff2b
    ln2: 53ae24489eecb5f4
    gate_proj: d573da7a33aa14e9
    up_proj: 5c7012df819fb200
    mlp_act: b5eddc8d9b396aaa
    down_proj: fb897b2f877b0a85
    resid_mlp: 7820536e69e0f3bb
    final_norm: 1758a9cf6e409940
    logits: a27972be94a4891d
    step_logits: f1d80cf5675e59e0
    generated: 37 11 9 36 9 36
    argmax: 5a7f0861d02177a82f2fe40fd233cd2505033ea4bbf2cf7d742f5cd822f8bf5f
    witness: dd1ddfcb820429b373f2829bdb12bdfbe392a0605bbe96e1bf60633a4e0dc168
    p0: f643b256005e9dcb
    p1: 3822d98e70447a9a
    p2: cca5cc709b0e3b72
    p3: 4cb7c2ccf9ab1c9e
    p4: ec45712c163bbc3f
    p5: 8357509a8f3778ac
    p6: ac09558ff61b3a27
    p7: 2ab061e760cac5bb
    p8: 58a121420953151c
    p9: 8e5c7ca14a97c462
  tiny/odd/one-token:
    input: 4ab0818c500cdbba
    ids: '19'
    embed: 931213c5c571e74b
    ln1: b531c6cfaa3c2ca1
    q_proj: b928ae9d0d1a6978
    k_proj: fcf7f8155d722b6d
    v_proj: a3712f782df4290d
    q_rope: 2ce550febd9b8b57
    k_rope: 1c92b88465c42957
    scores: bad645e307fec329
    probs: a9e7597ce9c93a88
    attn_out: 883f7f00eaabc98a
    o_proj: ef16e0b2c5442f3a
    resid_attn: fe48d0a1b0c44c63
    ln2: 931da151a3254d97
    gate_proj: 7c3f9e99f7fb4201
    up_proj: 9c9bd739ddf1a5ad
    mlp_act: 8591b166697eb587
    down_proj: 3835c38c4ab13515
    resid_mlp: fc18ec641904aca8
    final_norm: 6c57e14117606fce
    logits: 35f24eced46bc4b8
    step_logits: 35f24eced46bc4b8
    generated: 21 0 24 25 27 19
    argmax: 04aef1907b8d4bb0be492eb425ea520a3fc48018e9dbeba1dbf805f4f71bead5
    witness: 0ee9020d04bccdde0436ac1ffc8cbd80b36c63e58bfdbeae8f786173f8bff3ea
    p0: 8021e8e59d6f805b
    p1: 00ecef9d5ff6b264
    p2: 8f3cb88d21a7ab06
    p3: dd6c267294f59974
    p4: 4b3ed1608689da2a
    p5: 408843907bd99d90
  tiny/odd/past-a-batch:
    input: 39727a4955248627
    ids: 1 1 27 0 28 14 13 11 30 14 21 30 22 3 11 19 19 28 13 9 10 33 33 13 3 32 1 28 11 15 26 37 4 18 31
    embed: 06b8a43464ae73e4
    ln1: 429e5ec1e730b584
    q_proj: 23fe59c389ceafe9
    k_proj: f510eb3e78ce8ddb
    v_proj: c4e19d882c0fbfa3
    q_rope: 7d3200bf0190ce01
    k_rope: aa0ec8c2c93ac705
    scores: d41eb348785563c0
    probs: 84c0971dfcd76c2e
    attn_out: ae6ff3c1ec95cc6b
    o_proj: 8ad5703c8e93e82a
    resid_attn: 4b2e53b15a573fc1
    ln2: a487a17998328910
    gate_proj: 6e5c4bc18b35d701
    up_proj: 114d9c9bb181eb13
    mlp_act: 250873a8841b85fc
    down_proj: 062cf7d01aba0c5c
    resid_mlp: 09b8b9ff6e5641d9
    final_norm: 741406e62aa4d59d
    logits: ef20666e889b20f6
    step_logits: 88cf52b95b687525
    generated: 17 29 3 30 29 40
    argmax: 0c30701b48575eb6d12366d27e5ea60bbc2020adf4b156a91ddc8619129f9f99
    witness: 4831f39d69800afcf3540c14569d2be47d814d88eef9566d93928bc23813fce0
    p0: 11eeb1804843fa4c
    p1: 86908d92be0d7b31
    p2: c73e727b138b25c0
    p3: 0c17671f2bfabf88
    p4: 34ad14cb887028e3
    p5: 3e530190e9271c7e
    p6: 049aa7bcc6ad2a53
    p7: c6d3906d506be535
    p8: 084b0ae8584bf7f0
    p9: 16c327ac935ac5cf
    p10: 7224733d3d606305
    p11: e7a26f1152a5be95
    p12: 3330839bedf293f1
    p13: 614b6ff5c06eebfc
    p14: edc820a427482c60
    p15: f700d71542c57c0a
    p16: 769590e5f7ba365a
    p17: 8a95d5d6277dd8ae
    p18: 51bcb7194fd47435
    p19: 5e5debecfdcbc062
    p20: c835fe3edf0d635e
    p21: 470e1cbac54c43b7
    p22: 21bfbd2967fffe80
    p23: 1bbc4193e5ea0d79
    p24: 53459598092226be
    p25: d421cc52e187cf70
    p26: ac8d98c0357872a7
    p27: be12d866b02cd0b6
    p28: cbe7aa7bfa3c5468
    p29: 5623a3a7c044748d
    p30: 3ea294f16a0aa60a
    p31: 15b0e6950a9566c6
    p32: 6616d50f797d9984
    p33: 85e8097d8e0cdf0f
    p34: 4834c2f5efc3ef28
    p35: acd4c78e5861fb7a
    p36: e7406e665956009b
    p37: cbed5c4259e9ecdd
    p38: f0f2c26d3d9bdee0
    p39: f48d95cfcf74937d
  tiny/padding-row-wins:
    input: 0d269acb0fea1bca
    ids: 97 98
    embed: 5013f98b01ffdae7
    ln1: f81185326bc38b57
    q_proj: 0b2f1f3d9177bb20
    k_proj: 86bcf0bee2526c59
    v_proj: 9a55b8ea6fc15a2d
    q_rope: 66115c39c6ee10f9
    k_rope: 7bf1b4c209a045b9
    scores: 79fc141f99a483d7
    probs: 9245150889fe1af8
    attn_out: 848c0c7076a0dcc9
    o_proj: 8505e1f929e38519
    resid_attn: dd3df7d8ae535e01
    ln2: b88e7883d69311b4
    gate_proj: 11afc58846950481
    up_proj: 70c8fc1b52548743
    mlp_act: 9d51514bd39a4adb
    down_proj: 79ac7f4a914fd088
    resid_mlp: 50354a699f25d026
    final_norm: 87a80b1cfc053be2
    logits: 4cee45809edc8019
    step_logits: 47b46c6e22b17417
    generated: 288 288 288 289 289
    argmax: 1dd03bf1dd91ab0065d5d6661ccb30e9ca43da2c1bd40cd70126b552a6c9eadd
    witness: 253e169805a4a8d2d30a6eb4b57c433efe6558a76482f5a5617497ff9a362514
    p0: 6ffa028b73cd4393
    p1: d0c5dad4c0a5adc5
    p2: 33437cdc7765b9fb
    p3: 2ac65f733418dfba
    p4: 5ddd27d4b4b9f720
    p5: 6e46ff9b8f20ba8f
  tiny/peaked:
    input: b3c8b616ae77c606
    ids: 27 13 16 36 8 44
    embed: 16b60f27a63f1dc4
    ln1: 0e99ad3558d65757
    q_proj: c195a02de3a19e67
    k_proj: d6b42721f1d45b7f
    v_proj: 90298cbef17eeb4e
    q_rope: ac25a77f6a9af6b3
    k_rope: ab1a2bfff46e8c47
    scores: 5a379ac8c14ef288
    probs: de742e7cc0077676
    attn_out: 43a26ac3a841ff92
    o_proj: 5bb4a4aaa420d9ac
    resid_attn: 35829474d832a5ac
    ln2: 0a33a760b152dec3
    gate_proj: 1424e7b86e30f3fc
    up_proj: f29b46ff26eb69a3
    mlp_act: 9df7ffa7c9dca32c
    down_proj: 6e41daa90974333e
    resid_mlp: 2e25d6d8d4741502
    final_norm: f00d8dcaf3f25106
    logits: 2fecfc0ee229e7fd
    step_logits: 1c9b2a785f222433
    generated: 28 42 6 15 30 1 23 6
    argmax: 9ea43e9855fc1c38b92eeb9309fca70c036490ae52a1f85a3dc988f74de6637a
    witness: 89b39f7a371ede36f6401a10abfa7194ef72eac5042512d0b7755ee9fd8cef53
    p0: 3d9b5c9875d8fd32
    p1: f9b9954ccbe4a98c
    p2: c9c003d35f5c3016
    p3: eaf9cf763f39ddf4
    p4: 4b1453808892494c
    p5: dcafb125ed005797
    p6: d1ac82fd7d20f296
    p7: 046b231aa60f54b5
    p8: 6072d4c73981e314
    p9: ea501b09eb38978f
    p10: bcb14e721eee18a3
    p11: 473ac2c108a59c7e
    p12: d098ab978a062d30
  tiny/text-prompt:
    input: e4ba46c734331a42
    ids: 116 257 32 99 97 102 269 32 262 32 49 50 116 104
    embed: 38501a94b0ea4317
    ln1: 456f3ead4b80832e
    q_proj: e2b71c001be3d6c4
    k_proj: b27a1ef2d3cf5739
    v_proj: 1b8468419e413a6d
    q_rope: 2e4b2f9fc275387d
    k_rope: 65a55327670dbfe2
    scores: 90949476014e7abe
    probs: 46d9d92141973c76
    attn_out: 94ca2c217c6c4349
    o_proj: b6f1103c44a8f896
    resid_attn: de9321d16f3bdc85
    ln2: a51d167a45a459d7
    gate_proj: 6e147d5bd300747e
    up_proj: 883775a1d9de5fa8
    mlp_act: 001cecabf5ff6385
    down_proj: 3cdb5aa999edd60c
    resid_mlp: 33632312cc0ccd2a
    final_norm: c0a7654095e17770
    logits: 85ff121de8670c49
    step_logits: 294a14dc074d965f
    generated: 118 1 285 64 286
    argmax: 26533443a1fd803cffe9695cd7b5460476ec098e3ace42795cf48c1ed5bc51f0
    witness: 6a6c33de3ba2b5712463dcc5e493c9ee185f5c39e7cb42f6d41e9a4ecf3b5238
    p0: 8827eb0dec1f470c
    p1: 3ad65127df37ed17
    p2: b5307716d24d7138
    p3: b5a4761feccb8c39
    p4: 9ff6846cbf099fa1
    p5: 3fc64ae8c5637e8f
    p6: e9b2a025acc8894f
    p7: f7fe9d5000c50657
    p8: 116a2f9f8aef27a4
    p9: 9d05cee45a149536
    p10: 33895e243a741924
    p11: a442cb627dd49536
    p12: 3993bc0ad5aff470
    p13: 420645c85c9df3f6
    p14: a68cb1c598ab29c7
    p15: 2fc565e142d0b257
    p16: ea49291a529760b8
    p17: 293ecb78d42c96e9
  tiny/tied-with-head:
    input: b358a430fda491a2
    ids: 14 21 25 28 23 3
    embed: c689964f3c3d4dbc
    ln1: 8c1e3ad5604da730
    q_proj: d1262dd9afcd942a
    k_proj: 7f16b4e5e6c1fde0
    v_proj: 045d222b4b1359e8
    q_rope: b794505dc4134710
    k_rope: 259908806a387f5f
    scores: 14bbfc3e4a68c961
    probs: c14456af513fb689
    attn_out: 2acba012e5be4d6a
    o_proj: ac49f9950b141c81
    resid_attn: 57bf704b6a6ffe89
    ln2: 40add466ccd29736
    gate_proj: 87ba8236e52c9299
    up_proj: de2ea18ef54ff1f7
    mlp_act: 0e204faa24adce41
    down_proj: 43fc6e11bd6959f8
    resid_mlp: 3e18f4f9956dd2a4
    final_norm: 99dab9d922313742
    logits: bbcd122d76abd125
    step_logits: 893e8c20fd04665c
    generated: 15 28 3 16
    argmax: dea0e54a701bc5baca00b3783758d10f8782c22d5b15c5ebe0be4b51e5183353
    witness: 25819b9d477ac7993a6b1adf5d549ced061faa2d7958f8bb96cab6e1a22e0690
    p0: 49daf6187fcb6df6
    p1: 5ee92626d5371ecf
    p2: 56c5227cf4182bad
    p3: 28ae28688f070961
    p4: f39b59a3a8404277
    p5: 738c678506d5fbc4
    p6: 19160c8b53c39ace
    p7: 3c9af004ddf9cf94
    p8: b8fb3b56098bba95
  tiny/ties:
    input: e97c8ec6608fc11b
    ids: 58 50 17
    embed: b95b9b12787c4795
    ln1: 3a6e684da080034b
    q_proj: f21e44915192b8e8
    k_proj: e15e32017d4cab9e
    v_proj: 42130f743f9c910d
    q_rope: 3f18164ac17c213f
    k_rope: d499492c9797c4c9
    scores: 81e21c838ab2bbb1
    probs: bcc8c1bef966268e
    attn_out: dcf5b8fecece7b75
    o_proj: bdffea3aa64cb2fe
    resid_attn: 07b570d63b146ec1
    ln2: 4f20a413b7785486
    gate_proj: 2861aca406088368
    up_proj: bad2cf158edbdd9b
    mlp_act: 7375a881f22a5078
    down_proj: 7516795024fa2e10
    resid_mlp: dbe3fccb8d9a718c
    final_norm: 2c9b088495dbdfa8
    logits: 98ca26598253eaab
    step_logits: b9b9a4eefadb0025
    generated: 4 0 0 0 0 0 4 0
    argmax: 8156f0f96f3f56032e622e7fcdd9b33e5dfa896e6594663125f1c6fc0bb5348d
    witness: 22c83fdd5fcee24a8d3d5fbbc23acf75ab3ab487954b30554f8116958b9dfeba
    p0: 9aa0237e887866f0
    p1: a9191d0ef65a1b70
    p2: ba1749ecd43285dd
    p3: 8863d5ba4f9c2a09
    p4: 336a64a5320c023e
    p5: ad701b418e7e7bd8
    p6: 7392f91be1c3711b
    p7: e2b3c1d6719a2742
    p8: f6834ae7828e6dd3
    p9: 438ee030ddb7a4c6
  tiny/untied/five-tokens:
    input: 2764bfa3c96349bf
    ids: 44 63 46 68 5
    embed: 4042307d0f433dee
    ln1: e43259a6413b862f
    q_proj: 2301ea88ae9c85db
    k_proj: 765b03096cc80d7f
    v_proj: eff3a815325d5c1f
    q_rope: fc2c9f82203ffc9f
    k_rope: bd4c9cb53f677699
    scores: a4a09ee07bac41c3
    probs: 8377dde817000bf8
    attn_out: 2431f0a4a8e33aef
    o_proj: d719f9c9cd560262
    resid_attn: 60f36b21e1ec9a35
    ln2: 022efda9b0d5abe1
    gate_proj: db5b309ec9a460e5
    up_proj: dac39f5ebce6b91f
    mlp_act: 044c472321bba4f4
    down_proj: 511e19308338aa71
    resid_mlp: de24df1875382b40
    final_norm: 19b3cebc9d50f52f
    logits: 8e9cd03189470f13
    step_logits: 7cd67ecd68c6c3c2
    generated: 3 37 12 58 21 21
    argmax: f304ed92c4a2129f6455453e834cc5daec25f71fe53754df6d50bac38fcc065e
    witness: 6a29e328507321a55b2656d20e2ff29659ca34b63792b1a32382304d1f608a3b
    p0: 5d90c26e8784078a
    p1: 4154fde8bf6eb1f2
    p2: 62142823d2803cc5
    p3: 3fdc72cf42aa0726
    p4: 65e77ea5d8eb1222
    p5: 79091cf04a597b80
    p6: bcffb640463715d8
    p7: 3a33ea7b45d11d59
    p8: fe3ef535926d1189
    p9: 5824fc01dfc98002
  tiny/untied/one-token:
    input: 78c29bb397de886d
    ids: '2'
    embed: eaf6f4098790e28f
    ln1: e266eac70e75cf97
    q_proj: 56f1d82bb856d6a8
    k_proj: 5d114ac805c49921
    v_proj: f8fa7120defe5afe
    q_rope: ebbac276aa612ee4
    k_rope: f21f95ffa08008d9
    scores: 66e414a60837fb28
    probs: 041342170d589910
    attn_out: 51a6b4eeb8b3a724
    o_proj: f351150319d9b0eb
    resid_attn: 2eabf53cc64a3928
    ln2: a0baa2e5dc62012b
    gate_proj: bfbdd965af2993bb
    up_proj: b3ee83ff14bb940c
    mlp_act: 022988507c23dd3c
    down_proj: 3951f918f6ad3cfa
    resid_mlp: a0316cda9b5af5c6
    final_norm: 9d5c05e7097c14f9
    logits: 1a80613325827a1b
    step_logits: 1a80613325827a1b
    generated: 55 13 32 13 32 40
    argmax: fed478f92446e587bcf338ae773ca1db889eecc8c5794366770ee2a5ad18e5a0
    witness: d9046eef595f664058a83f8244f3f586c884a0dda01f604d8526d97dd5108b15
    p0: 94c8f2631f342b1a
    p1: 32ed66e3936eb7e7
    p2: d67d0d333d8ecea6
    p3: 85afde9e8a5ca391
    p4: 4410852a0c85e4ec
    p5: 92338f51b6937e83
  tiny/untied/past-a-batch:
    input: 033bf5710fa42b34
    ids: 58 51 29 39 35 30 38 47 52 1 18 11 59 32 23 62 20 20 54 36 17 34 9 59 38 52 41 42 35 26 51 38 54 34 61
    embed: b509fd9de229a906
    ln1: df6681e43927c420
    q_proj: c21dc19b000efb00
    k_proj: b16c527352eac705
    v_proj: f4af53ab3eb22bf4
    q_rope: 911e81af1bd2b3e0
    k_rope: ba525af1a23ff279
    scores: 56770bc6a0f7382e
    probs: 7f11ac0ca2a065da
    attn_out: 43d35b5f3e0d0fc0
    o_proj: 99130fd3e1ff3779
    resid_attn: 4dbb30c60e9e3a9a
    ln2: 22c61c5b964450ab
    gate_proj: 85fe88bd899d9a55
    up_proj: 9db83d370bcb4811
    mlp_act: d2c5ab5da97ee088
    down_proj: af2e899397d67556
    resid_mlp: 4faa58ef02ddc973
    final_norm: 4da80bea7312343a
    logits: 270439d93cdb02d4
    step_logits: 121c64f8c1c38b4b
    generated: 37 22 34 60 60 60
    argmax: bd2f07d543c30ffcf804a02a27beff44fd084adadb9f6569f4459b8cdbc5274e
    witness: 02d22b6577bc4075502ffda788f503592630a7527b2253ff4547663c181321e8
    p0: 0b5a67742f5357e8
    p1: 01ada7f4f5c49eeb
    p2: 32cd120feb728313
    p3: 956824d0bb0d6753
    p4: 6b923bf08bb67d72
    p5: c1f3b50f1f2afd30
    p6: 110e718406c72b19
    p7: d4e464bf5c62f3df
    p8: f6958dd1bd26b2f4
    p9: 6d10d9dc06cd0f2a
    p10: c909280d944c190e
    p11: ad2dc4ff0eeab127
    p12: e0e4bd5d4b1b0d67
    p13: 4f9ec007485f09d5
    p14: 5014c6e48655bc63
    p15: 75f22cabe2e223c3
    p16: 3181d48f05485fa2
    p17: fe9afac7877a01e4
    p18: a3fb2c450d0b69ff
    p19: 935e723b9eb7ee9c
    p20: c813ee8dac4af656
    p21: c3008909464de602
    p22: 37badcc40ad3d043
    p23: 7fc1fe51047f9c35
    p24: 248313c0e84a0a2e
    p25: 285a8155264be9fe
    p26: 141b0e608b403ff6
    p27: ed960df1d1fbba5c
    p28: f2e7667a472c42ff
    p29: f52f8df78b427436
    p30: 4bc095a5265cc835
    p31: af67f72274301478
    p32: 9401c1d523332956
    p33: e09bb91a7e4fec5d
    p34: 4c336ba665b4b07f
    p35: 53c4de6acd2d5b42
    p36: d16633883840dd5b
    p37: 2496866ca9b00eec
    p38: 16f57c3b11afa1bc
    p39: 85043811d6c4be61
  tiny/whole-context:
    input: e75ca484e56e2062
    ids: 38 38 61 19 9 15 4 28 42 4 45 58 15 61 35 28 3 37 4 48 22 25 59 1 59 47 58 31 23 60 23 22 60 29 18 22 35 13 15 0 10 47 43 43 27 49 14 63 6 34 60 8 28 33 53 33 17 17 24 4
    embed: 13657364c0909f97
    ln1: 2b8d450cc16a4187
    q_proj: 4aa62733afa61e2e
    k_proj: 878536d4f8d2d669
    v_proj: 26f28c71681e9f13
    q_rope: 602a1d085479b0cf
    k_rope: 1a675868765303af
    scores: 4cf4ede933fd7811
    probs: 39470b9f698a8d27
    attn_out: f858d9e1338ad81a
    o_proj: dfa5936aaf79d01f
    resid_attn: 1f65378bcf6bedc9
    ln2: f71453371aa3b5ba
    gate_proj: 5a026faaa507c2b6
    up_proj: c7d2edb91bf53df2
    mlp_act: cd37a3168cf5588b
    down_proj: 85aace55a156f3ac
    resid_mlp: 73a8434444d3f1d2
    final_norm: 704754d076abef89
    logits: 624899060281d224
    step_logits: b262fdc240bbfd80
    generated: 60 20 3 24 46
    argmax: 963066ce35a52bb8771f7199db219a15259f244169a9d76115194a8c453511b3
    witness: c2af5afedd66feee140f0eaa4e15b8aad93563a1e21b0fabdc33830166cfdcb7
    p0: 0101423ed26a1a76
    p1: 68f4c5f0336b563f
    p2: 047c3c46c318c485
    p3: ec326cd1fa86d70a
    p4: b2cc10c06b0d9dbc
    p5: 7d34b6a0485ef669
    p6: 224916d4b8f4fb2e
    p7: a4fe58304e784976
    p8: 8189434535784dbf
    p9: dea4136bb71d89ed
    p10: f83cac48b70df978
    p11: 9d66abfd713180e4
    p12: 9e8d05107f39130e
    p13: b0990c8d7297bd79
    p14: da5d7cf9e47ab971
    p15: ebbce4a8f92f9367
    p16: 822d28337dc7da6b
    p17: bbbea13cb3ba55e9
    p18: 9c63fc11bf91d12a
    p19: 87c3ab9b379959c4
    p20: d97679698c68a2b0
    p21: e3053d75e0833cfb
    p22: 94446549363678b0
    p23: d2c149838ffbe59a
    p24: 40ae40ca86575e08
    p25: d2f1309a0ff37b27
    p26: b06fcff1e3cc32d7
    p27: ba37e457adc0bc18
    p28: c096e56b64052f5b
    p29: f3d931b089f93307
    p30: 5a738dedb7489d50
    p31: 778b27d000fabda6
    p32: ac30cf71022418e9
    p33: 99e88d9ad9f4aff1
    p34: 680a0ead7dc90415
    p35: d5831e42b32e34fd
    p36: 62919286c1a4f22c
    p37: 2384d118db1153e2
    p38: a6a109a6474128ea
    p39: 6435fd479a5ccd47
    p40: bb3f22ade3c92af9
    p41: a0c0452990437c43
    p42: 7f4beb6d697cbee3
    p43: 85f62ff1da1fc896
    p44: a04a7c71326b060a
    p45: 7d7ea8430496b508
    p46: ca6ddf7bbc6f9cb3
    p47: 1c6bf9d1971acfe1
    p48: 9ecf48fa396e6650
    p49: 183381c83c90b4a7
    p50: 7045c7dcca0ee9e8
    p51: 1da64b951d725969
    p52: 5280c2495fa20f60
    p53: 161dcd4c1526e773
    p54: 685d009f08762b82
    p55: 243fc49717b10daa
    p56: 6e343e813bee17b1
    p57: a5ee56780f334810
    p58: cc534c0b6a5925f0
    p59: be5588bab74663cf
    p60: 18e1aecfe58c2cf7
    p61: 6bfc67fe60c97b3e
    p62: 7113391cc0056dca
    p63: 6f59c718aea090da
  tokenizer/bytes/almost-special:
    input: 96f30e76d93a924a
    ids: 60 124 101 110 100 111 102 116 101 120 116 124 32 60 124 69 78 68 79 70 84 69 88 84 124 62
  tokenizer/bytes/digits-after-space:
    input: 3793b7c3acb62969
    ids: 272 32 49 50 32 111 114 264 49 50 48
  tokenizer/bytes/digits-decimal:
    input: c75a99d1ade3ab7f
    ids: 45 51 46 49 52 49 53 57 101 43 49 48 44 32 49 44 50 48 48 46 53 48
  tokenizer/bytes/digits-fractions-and-romans:
    input: d9685e4a51bf81f3
    ids: 49 194 189 32 120 194 178 32 226 133 171 32 226 145 160
  tokenizer/bytes/digits-in-words:
    input: 2dae4549693713b5
    ids: 97 49 98 50 50 32 120 56 54 95 54 52
  tokenizer/bytes/digits-other-scripts:
    input: 56f45ece7bdf0790
    ids: 217 163 217 164 217 165 32 224 165 170 224 165 168 32 239 188 145 239 188 146
  tokenizer/bytes/digits-run:
    input: 9bae102dc81e1f22
    ids: 49 50 51 52 53 54 55 56 57 48
  tokenizer/bytes/dropped-alone:
    input: 78809d28c2e9a393
    ids: ''
  tokenizer/bytes/dropped-between-words:
    input: 92d78a633d7491d5
    ids: 97 98
  tokenizer/bytes/dropped-every-control:
    input: 3bd18a732cae36c9
    ids: 6 19 20 22 29 33
  tokenizer/bytes/dropped-inside-a-word:
    input: 8019eeee69e9c626
    ids: '270'
  tokenizer/bytes/nothing-added-eight-tokens:
    input: 64cb5a18fb906161
    ids: 120 43 121 45 122 42 119 47
  tokenizer/bytes/nothing-added-empty:
    input: 4f476c7916de2227
    ids: ''
  tokenizer/bytes/nothing-added-one-token:
    input: 777c9b1c4d91c9a2
    ids: '97'
  tokenizer/bytes/script-arabic-hebrew:
    input: 16c17b38c5e2fedb
    ids: 217 133 216 177 216 173 216 168 216 167 32 216 168 216 167 217 132 216 185 216 167 217 132 217 133 32 215 169 215 156 215 149 215 157
  tokenizer/bytes/script-astral-letters:
    input: e53bdb1a3c804fe9
    ids: 240 157 148 152 240 157 148 171 240 157 148 166 32 240 144 144 183 97
  tokenizer/bytes/script-chinese-japanese:
    input: 4e08298ac24fdfd2
    ids: 275 173 230 150 135 229 136 134 232 175 141 227 128 130 227 129 147 227 130 147 227 129 171 227 129 161 227 129 175 275 150 231 149 140
  tokenizer/bytes/script-devanagari-thai:
    input: a7ae7379502fb12f
    ids: 224 164 168 224 164 174 224 164 184 224 165 141 224 164 164 224 165 135 32 224 164 166 224 165 129 224 164 168 224 164 191 224 164 175 224 164 190 32 224 184 170 224 184 167 224 184 177 224 184 170 224 184 148 224 184 181
  tokenizer/bytes/script-emoji:
    input: 280a2b4cd88b02ed
    ids: 111 107 32 240 159 145 141 240 159 143 189 32 240 159 145 169 226 128 141 240 159 146 187 240 159 135 171 240 159 135 183 32 226 157 164 239 184 143
  tokenizer/bytes/script-greek-cyrillic:
    input: '9226750540561576'
    ids: 206 154 206 177 206 187 206 183 206 188 206 173 207 129 206 177 44 32 208 191 209 128 208 184 208 178 208 181 209 130 32 208 188 208 184 209 128
  tokenizer/bytes/script-korean:
    input: d0455a811fb5fd9f
    ids: 236 149 136 235 133 149 237 149 152 236 132 184 236 154 148 32 236 132 184 234 179 132
  tokenizer/bytes/script-latin:
    input: 40bf5fa663d2d063
    ids: 67 97 102 269 32 83 116 114 97 195 159 101 32 110 97 195 175 118 101 32 197 129 195 179 100 197 186
  tokenizer/bytes/spaces-before-digit:
    input: 647ef7169f93e215
    ids: 97 265 49
  tokenizer/bytes/spaces-between:
    input: d269febd54a445d3
    ids: 116 257 32 258 264 264 258
  tokenizer/bytes/spaces-crlf-and-tabs:
    input: c56c20514a6de6e7
    ids: 97 13 10 9 98 9 9 13 10
  tokenizer/bytes/spaces-leading:
    input: 3e52acae3d4d962a
    ids: 264 258
  tokenizer/bytes/spaces-newlines:
    input: 7ceb66b6445ad65a
    ids: 97 10 10 98 32 266 10 32 99 10
  tokenizer/bytes/spaces-not-white-space:
    input: 438e790528a9e7f6
    ids: 97 226 128 139 32 28 98 239 187 191
  tokenizer/bytes/spaces-one:
    input: fd26102313abd65a
    ids: '32'
  tokenizer/bytes/spaces-trailing:
    input: 20adb05b142d7b2c
    ids: 116 257 264 264
  tokenizer/bytes/spaces-unicode:
    input: 7b4ff56a9935a55b
    ids: 97 194 160 98 226 128 131 226 128 131 99 227 128 128 194 133 100 226 128 168
  tokenizer/bytes/special-alone:
    input: c09539b45f1c73b8
    ids: '0'
  tokenizer/bytes/special-chat:
    input: aa768c4a7dc58c56
    ids: 60 124 105 109 95 115 116 97 114 116 124 62 117 115 101 114 10 72 105 60 124 105 109 95 101 110 100 124 62 10
  tokenizer/bytes/special-in-text:
    input: 09f5ce70da7e800e
    ids: 116 257 32 0 258 0
  tokenizer/bytes/unnormalised-accents:
    input: 746fcbb7bc72f48d
    ids: 99 97 102 101 204 129 271 204 136 204 163
  tokenizer/bytes/unnormalised-compatibility:
    input: 11e8f4628e24f13d
    ids: 226 132 171 32 239 172 129 110
  tokenizer/bytes/unnormalised-jamo:
    input: 4e09369f5d6c3805
    ids: 225 132 146 225 133 161 225 134 171
  tokenizer/bytes/words-code:
    input: 98fa19d5ae36d07d
    ids: 102 110 32 109 97 272 40 41 32 123 10 265 32 108 101 116 32 120 32 61 32 38 118 91 48 93 59 32 47 47 258 10 125
  tokenizer/bytes/words-contractions:
    input: 85429b80045cc0fd
    ids: 105 116 267 32 119 101 39 114 101 32 73 39 118 101 32 73 39 109 32 257 39 108 108 32 115 257 39 100 32 99 97 110 39 116
  tokenizer/bytes/words-punctuation:
    input: ab4142bfa4ffce90
    ids: 97 270 46 32 40 116 257 41 32 45 45 262 63 33 271 46 97
  tokenizer/bytes/words-quotes-and-escapes:
    input: f641b4886ed22579
    ids: 34 97 92 98 34 32 1 32 127
  tokenizer/bytes/words-repeats:
    input: 0149e456886c4e20
    ids: 260 260 261 32 259 259
  tokenizer/bytes/words-upper-case-contractions:
    input: 7d9f0e91cbd1b0ed
    ids: 73 84 39 83 32 67 65 78 39 84 32 39 39 115 32 39 115 97 109
  tokenizer/bytes/words-url:
    input: 976a89ca326f57af
    ids: 104 116 116 112 115 58 47 47 101 120 97 109 112 108 101 46 111 114 103 47 97 63 98 61 49 38 99 61 37 50 48 35 116 257
