# The sources that a port builds its libraries from: each one's file in Debian's pool, and its SHA-256.
set(muster_source_bullet b/bullet/bullet_3.24+dfsg.orig.tar.xz
  43c1edae2024ba18bb5d7bfd3bb2394b066a79151a29789504a2d8efcdc333d7)
set(muster_source_cli11 c/cli11/cli11_2.1.2+ds.orig.tar.xz
  8143d20b688e98ccce8e24562d3b68e5f47c12e896c42c7ca8553dbde5bed55d)
set(muster_source_draco d/draco/draco_1.5.5+dfsg.orig.tar.xz
  0d4ff5b218a2f9d836c6f44202918402591407b5f59a5103ec288c5600ab087f)
set(muster_source_epoxy libe/libepoxy/libepoxy_1.5.10.orig.tar.gz
  a7ced37f4102b745ac86d6a70a9da399cc139ff168ba6b8002b4d8d43c900c15)
set(muster_source_fast_float f/fast-float/fast-float_3.9.0.orig.tar.gz
  a10443e13748291709b422b2da49fc6753a1a43bf24205d4600595dfe3d811bb)
set(muster_source_fmt f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz
  84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583)
set(muster_source_freetype f/freetype/freetype_2.12.1+dfsg.orig.tar.xz
  7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1)
set(muster_source_fribidi f/fribidi/fribidi_1.0.8.orig.tar.bz2
  94c7b68d86ad2a9613b4dcffe7bbeb03523d63b5b37918bdf2e4ef34195c1e6c)
set(muster_source_glm g/glm/glm_0.9.9.8+ds.orig.tar.xz
  0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69)
set(muster_source_harfbuzz h/harfbuzz/harfbuzz_6.0.0+dfsg.orig.tar.xz
  89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368)
set(muster_source_highway h/highway/highway_1.0.3.orig.tar.gz
  566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
set(muster_source_meshoptimizer m/meshoptimizer/meshoptimizer_0.18+dfsg.orig.tar.xz
  881ea2cc687f1fef5ce70484e0ca6504e13856dd856677749f3763bc685956d3)
set(muster_source_nlohmann_json n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz
  d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
set(muster_source_ogg libo/libogg/libogg_1.3.5.orig.tar.xz
  c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705)
set(muster_source_openssl o/openssl/openssl_3.0.20.orig.tar.gz
  c80a01dfc70ece4dc21168932c37739042d404d46ccc81a5986dd75314ecda6f)
set(muster_source_png libp/libpng1.6/libpng1.6_1.6.39.orig.tar.gz
  a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441)
set(muster_source_pugixml p/pugixml/pugixml_1.13.orig.tar.gz
  5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
set(muster_source_raqm r/raqm/raqm_0.10.2.orig.tar.xz
  3e936f2c4e585c3168dbe121fcb7d6c55702027c68e491076381da5c4060559c)
set(muster_source_samplerate libs/libsamplerate/libsamplerate_0.2.2.orig.tar.gz
  16e881487f184250deb4fcb60432d7556ab12cb58caea71ef23960aec6c0405a)
set(muster_source_sdl libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
  d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
set(muster_source_sndfile libs/libsndfile/libsndfile_1.2.0.orig.tar.gz
  62dc4e2bcd45f6f0e89cbc3522cc90eb174dca0eef0a0d19ead289833b390cd7)
set(muster_source_sodium libs/libsodium/libsodium_1.0.18.orig.tar.gz
  d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
set(muster_source_stb libs/libstb/libstb_0.0~git20220908.8b5f1f3+ds.orig.tar.xz
  6949c8ff9f86d982cff1b384f1301a731cbaf3b3fa4d1728c7b48a02386d31d8)
set(muster_source_tomlplusplus t/tomlplusplus/tomlplusplus_3.4.0+ds.orig.tar.xz
  0ae736e13a49cc8a0aa7799705cf18bd93f5f56624613e6aa554b65fe2d72768)
set(muster_source_unibreak libu/libunibreak/libunibreak_6.1.orig.tar.gz
  890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41)
set(muster_source_utf8proc u/utf8proc/utf8proc_2.8.0.orig.tar.gz
  a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
set(muster_source_vorbis libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
  0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab)
set(muster_source_webp libw/libwebp/libwebp_1.2.4.orig.tar.gz
  7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df)
set(muster_source_xxhash x/xxhash/xxhash_0.8.1.orig.tar.gz
  3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c)
set(muster_source_zlib z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2
  71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
set(muster_source_zstd libz/libzstd/libzstd_1.5.4+dfsg2.orig.tar.xz
  8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953)
