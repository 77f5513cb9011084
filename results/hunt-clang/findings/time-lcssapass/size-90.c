typedef unsigned long long u64;
u64 ask(u64);
struct item_c1 { struct item_c8 *other; u64 v; };
struct item_c2 { struct item_c15 *other; u64 v; };
struct item_c3 { struct item_c22 *other; u64 v; };
struct item_c4 { struct item_c29 *other; u64 v; };
struct item_c5 { struct item_c36 *other; u64 v; };
struct item_c6 { struct item_c43 *other; u64 v; };
struct item_c7 { struct item_c50 *other; u64 v; };
struct item_c8 { struct item_c57 *other; u64 v; };
struct item_c9 { struct item_c64 *other; u64 v; };
struct item_c10 { struct item_c71 *other; u64 v; };
struct item_c11 { struct item_c78 *other; u64 v; };
struct item_c12 { struct item_c85 *other; u64 v; };
struct item_c13 { struct item_c2 *other; u64 v; };
struct item_c14 { struct item_c9 *other; u64 v; };
struct item_c15 { struct item_c16 *other; u64 v; };
struct item_c16 { struct item_c23 *other; u64 v; };
struct item_c17 { struct item_c30 *other; u64 v; };
struct item_c18 { struct item_c37 *other; u64 v; };
struct item_c19 { struct item_c44 *other; u64 v; };
struct item_c20 { struct item_c51 *other; u64 v; };
struct item_c21 { struct item_c58 *other; u64 v; };
struct item_c22 { struct item_c65 *other; u64 v; };
struct item_c23 { struct item_c72 *other; u64 v; };
struct item_c24 { struct item_c79 *other; u64 v; };
struct item_c25 { struct item_c86 *other; u64 v; };
struct item_c26 { struct item_c3 *other; u64 v; };
struct item_c27 { struct item_c10 *other; u64 v; };
struct item_c28 { struct item_c17 *other; u64 v; };
struct item_c29 { struct item_c24 *other; u64 v; };
struct item_c30 { struct item_c31 *other; u64 v; };
struct item_c31 { struct item_c38 *other; u64 v; };
struct item_c32 { struct item_c45 *other; u64 v; };
struct item_c33 { struct item_c52 *other; u64 v; };
struct item_c34 { struct item_c59 *other; u64 v; };
struct item_c35 { struct item_c66 *other; u64 v; };
struct item_c36 { struct item_c73 *other; u64 v; };
struct item_c37 { struct item_c80 *other; u64 v; };
struct item_c38 { struct item_c87 *other; u64 v; };
struct item_c39 { struct item_c4 *other; u64 v; };
struct item_c40 { struct item_c11 *other; u64 v; };
struct item_c41 { struct item_c18 *other; u64 v; };
struct item_c42 { struct item_c25 *other; u64 v; };
struct item_c43 { struct item_c32 *other; u64 v; };
struct item_c44 { struct item_c39 *other; u64 v; };
struct item_c45 { struct item_c46 *other; u64 v; };
struct item_c46 { struct item_c53 *other; u64 v; };
struct item_c47 { struct item_c60 *other; u64 v; };
struct item_c48 { struct item_c67 *other; u64 v; };
struct item_c49 { struct item_c74 *other; u64 v; };
struct item_c50 { struct item_c81 *other; u64 v; };
struct item_c51 { struct item_c88 *other; u64 v; };
struct item_c52 { struct item_c5 *other; u64 v; };
struct item_c53 { struct item_c12 *other; u64 v; };
struct item_c54 { struct item_c19 *other; u64 v; };
struct item_c55 { struct item_c26 *other; u64 v; };
struct item_c56 { struct item_c33 *other; u64 v; };
struct item_c57 { struct item_c40 *other; u64 v; };
struct item_c58 { struct item_c47 *other; u64 v; };
struct item_c59 { struct item_c54 *other; u64 v; };
struct item_c60 { struct item_c61 *other; u64 v; };
struct item_c61 { struct item_c68 *other; u64 v; };
struct item_c62 { struct item_c75 *other; u64 v; };
struct item_c63 { struct item_c82 *other; u64 v; };
struct item_c64 { struct item_c89 *other; u64 v; };
struct item_c65 { struct item_c6 *other; u64 v; };
struct item_c66 { struct item_c13 *other; u64 v; };
struct item_c67 { struct item_c20 *other; u64 v; };
struct item_c68 { struct item_c27 *other; u64 v; };
struct item_c69 { struct item_c34 *other; u64 v; };
struct item_c70 { struct item_c41 *other; u64 v; };
struct item_c71 { struct item_c48 *other; u64 v; };
struct item_c72 { struct item_c55 *other; u64 v; };
struct item_c73 { struct item_c62 *other; u64 v; };
struct item_c74 { struct item_c69 *other; u64 v; };
struct item_c75 { struct item_c76 *other; u64 v; };
struct item_c76 { struct item_c83 *other; u64 v; };
struct item_c77 { struct item_c90 *other; u64 v; };
struct item_c78 { struct item_c7 *other; u64 v; };
struct item_c79 { struct item_c14 *other; u64 v; };
struct item_c80 { struct item_c21 *other; u64 v; };
struct item_c81 { struct item_c28 *other; u64 v; };
struct item_c82 { struct item_c35 *other; u64 v; };
struct item_c83 { struct item_c42 *other; u64 v; };
struct item_c84 { struct item_c49 *other; u64 v; };
struct item_c85 { struct item_c56 *other; u64 v; };
struct item_c86 { struct item_c63 *other; u64 v; };
struct item_c87 { struct item_c70 *other; u64 v; };
struct item_c88 { struct item_c77 *other; u64 v; };
struct item_c89 { struct item_c84 *other; u64 v; };
struct item_c90 { struct item_c1 *other; u64 v; };
static inline u64 level_a0(u64 x, u64 *p) {
  u64 acc = x;
  acc += 1;
  return acc;
}
static inline u64 level_a1(u64 x, u64 *p) {
  u64 acc = x;
  u64 a1 = acc; __asm__("" : "+r"(a1));
  do {
    struct item_c1 *own_c1 = (struct item_c1 *)p; u64 c1 = own_c1->v;
    acc = level_a0(c1, p);
  } while (ask(a1));
  return acc;
}
static inline u64 level_a2(u64 x, u64 *p) {
  u64 acc = x;
  u64 a2 = acc; __asm__("" : "+r"(a2));
  do {
    struct item_c2 *own_c2 = (struct item_c2 *)p; u64 c2 = own_c2->v;
    acc = level_a1(c2, p);
  } while (ask(a2));
  return acc;
}
static inline u64 level_a3(u64 x, u64 *p) {
  u64 acc = x;
  u64 a3 = acc; __asm__("" : "+r"(a3));
  do {
    struct item_c3 *own_c3 = (struct item_c3 *)p; u64 c3 = own_c3->v;
    acc = level_a2(c3, p);
  } while (ask(a3));
  return acc;
}
static inline u64 level_a4(u64 x, u64 *p) {
  u64 acc = x;
  u64 a4 = acc; __asm__("" : "+r"(a4));
  do {
    struct item_c4 *own_c4 = (struct item_c4 *)p; u64 c4 = own_c4->v;
    acc = level_a3(c4, p);
  } while (ask(a4));
  return acc;
}
static inline u64 level_a5(u64 x, u64 *p) {
  u64 acc = x;
  u64 a5 = acc; __asm__("" : "+r"(a5));
  do {
    struct item_c5 *own_c5 = (struct item_c5 *)p; u64 c5 = own_c5->v;
    acc = level_a4(c5, p);
  } while (ask(a5));
  return acc;
}
static inline u64 level_a6(u64 x, u64 *p) {
  u64 acc = x;
  u64 a6 = acc; __asm__("" : "+r"(a6));
  do {
    struct item_c6 *own_c6 = (struct item_c6 *)p; u64 c6 = own_c6->v;
    acc = level_a5(c6, p);
  } while (ask(a6));
  return acc;
}
static inline u64 level_a7(u64 x, u64 *p) {
  u64 acc = x;
  u64 a7 = acc; __asm__("" : "+r"(a7));
  do {
    struct item_c7 *own_c7 = (struct item_c7 *)p; u64 c7 = own_c7->v;
    acc = level_a6(c7, p);
  } while (ask(a7));
  return acc;
}
static inline u64 level_a8(u64 x, u64 *p) {
  u64 acc = x;
  u64 a8 = acc; __asm__("" : "+r"(a8));
  do {
    struct item_c8 *own_c8 = (struct item_c8 *)p; u64 c8 = own_c8->v;
    acc = level_a7(c8, p);
  } while (ask(a8));
  return acc;
}
static inline u64 level_a9(u64 x, u64 *p) {
  u64 acc = x;
  u64 a9 = acc; __asm__("" : "+r"(a9));
  do {
    struct item_c9 *own_c9 = (struct item_c9 *)p; u64 c9 = own_c9->v;
    acc = level_a8(c9, p);
  } while (ask(a9));
  return acc;
}
static inline u64 level_a10(u64 x, u64 *p) {
  u64 acc = x;
  u64 a10 = acc; __asm__("" : "+r"(a10));
  do {
    struct item_c10 *own_c10 = (struct item_c10 *)p; u64 c10 = own_c10->v;
    acc = level_a9(c10, p);
  } while (ask(a10));
  return acc;
}
static inline u64 level_a11(u64 x, u64 *p) {
  u64 acc = x;
  u64 a11 = acc; __asm__("" : "+r"(a11));
  do {
    struct item_c11 *own_c11 = (struct item_c11 *)p; u64 c11 = own_c11->v;
    acc = level_a10(c11, p);
  } while (ask(a11));
  return acc;
}
static inline u64 level_a12(u64 x, u64 *p) {
  u64 acc = x;
  u64 a12 = acc; __asm__("" : "+r"(a12));
  do {
    struct item_c12 *own_c12 = (struct item_c12 *)p; u64 c12 = own_c12->v;
    acc = level_a11(c12, p);
  } while (ask(a12));
  return acc;
}
static inline u64 level_a13(u64 x, u64 *p) {
  u64 acc = x;
  u64 a13 = acc; __asm__("" : "+r"(a13));
  do {
    struct item_c13 *own_c13 = (struct item_c13 *)p; u64 c13 = own_c13->v;
    acc = level_a12(c13, p);
  } while (ask(a13));
  return acc;
}
static inline u64 level_a14(u64 x, u64 *p) {
  u64 acc = x;
  u64 a14 = acc; __asm__("" : "+r"(a14));
  do {
    struct item_c14 *own_c14 = (struct item_c14 *)p; u64 c14 = own_c14->v;
    acc = level_a13(c14, p);
  } while (ask(a14));
  return acc;
}
static inline u64 level_a15(u64 x, u64 *p) {
  u64 acc = x;
  u64 a15 = acc; __asm__("" : "+r"(a15));
  do {
    struct item_c15 *own_c15 = (struct item_c15 *)p; u64 c15 = own_c15->v;
    acc = level_a14(c15, p);
  } while (ask(a15));
  return acc;
}
static inline u64 level_a16(u64 x, u64 *p) {
  u64 acc = x;
  u64 a16 = acc; __asm__("" : "+r"(a16));
  do {
    struct item_c16 *own_c16 = (struct item_c16 *)p; u64 c16 = own_c16->v;
    acc = level_a15(c16, p);
  } while (ask(a16));
  return acc;
}
static inline u64 level_a17(u64 x, u64 *p) {
  u64 acc = x;
  u64 a17 = acc; __asm__("" : "+r"(a17));
  do {
    struct item_c17 *own_c17 = (struct item_c17 *)p; u64 c17 = own_c17->v;
    acc = level_a16(c17, p);
  } while (ask(a17));
  return acc;
}
static inline u64 level_a18(u64 x, u64 *p) {
  u64 acc = x;
  u64 a18 = acc; __asm__("" : "+r"(a18));
  do {
    struct item_c18 *own_c18 = (struct item_c18 *)p; u64 c18 = own_c18->v;
    acc = level_a17(c18, p);
  } while (ask(a18));
  return acc;
}
static inline u64 level_a19(u64 x, u64 *p) {
  u64 acc = x;
  u64 a19 = acc; __asm__("" : "+r"(a19));
  do {
    struct item_c19 *own_c19 = (struct item_c19 *)p; u64 c19 = own_c19->v;
    acc = level_a18(c19, p);
  } while (ask(a19));
  return acc;
}
static inline u64 level_a20(u64 x, u64 *p) {
  u64 acc = x;
  u64 a20 = acc; __asm__("" : "+r"(a20));
  do {
    struct item_c20 *own_c20 = (struct item_c20 *)p; u64 c20 = own_c20->v;
    acc = level_a19(c20, p);
  } while (ask(a20));
  return acc;
}
static inline u64 level_a21(u64 x, u64 *p) {
  u64 acc = x;
  u64 a21 = acc; __asm__("" : "+r"(a21));
  do {
    struct item_c21 *own_c21 = (struct item_c21 *)p; u64 c21 = own_c21->v;
    acc = level_a20(c21, p);
  } while (ask(a21));
  return acc;
}
static inline u64 level_a22(u64 x, u64 *p) {
  u64 acc = x;
  u64 a22 = acc; __asm__("" : "+r"(a22));
  do {
    struct item_c22 *own_c22 = (struct item_c22 *)p; u64 c22 = own_c22->v;
    acc = level_a21(c22, p);
  } while (ask(a22));
  return acc;
}
static inline u64 level_a23(u64 x, u64 *p) {
  u64 acc = x;
  u64 a23 = acc; __asm__("" : "+r"(a23));
  do {
    struct item_c23 *own_c23 = (struct item_c23 *)p; u64 c23 = own_c23->v;
    acc = level_a22(c23, p);
  } while (ask(a23));
  return acc;
}
static inline u64 level_a24(u64 x, u64 *p) {
  u64 acc = x;
  u64 a24 = acc; __asm__("" : "+r"(a24));
  do {
    struct item_c24 *own_c24 = (struct item_c24 *)p; u64 c24 = own_c24->v;
    acc = level_a23(c24, p);
  } while (ask(a24));
  return acc;
}
static inline u64 level_a25(u64 x, u64 *p) {
  u64 acc = x;
  u64 a25 = acc; __asm__("" : "+r"(a25));
  do {
    struct item_c25 *own_c25 = (struct item_c25 *)p; u64 c25 = own_c25->v;
    acc = level_a24(c25, p);
  } while (ask(a25));
  return acc;
}
static inline u64 level_a26(u64 x, u64 *p) {
  u64 acc = x;
  u64 a26 = acc; __asm__("" : "+r"(a26));
  do {
    struct item_c26 *own_c26 = (struct item_c26 *)p; u64 c26 = own_c26->v;
    acc = level_a25(c26, p);
  } while (ask(a26));
  return acc;
}
static inline u64 level_a27(u64 x, u64 *p) {
  u64 acc = x;
  u64 a27 = acc; __asm__("" : "+r"(a27));
  do {
    struct item_c27 *own_c27 = (struct item_c27 *)p; u64 c27 = own_c27->v;
    acc = level_a26(c27, p);
  } while (ask(a27));
  return acc;
}
static inline u64 level_a28(u64 x, u64 *p) {
  u64 acc = x;
  u64 a28 = acc; __asm__("" : "+r"(a28));
  do {
    struct item_c28 *own_c28 = (struct item_c28 *)p; u64 c28 = own_c28->v;
    acc = level_a27(c28, p);
  } while (ask(a28));
  return acc;
}
static inline u64 level_a29(u64 x, u64 *p) {
  u64 acc = x;
  u64 a29 = acc; __asm__("" : "+r"(a29));
  do {
    struct item_c29 *own_c29 = (struct item_c29 *)p; u64 c29 = own_c29->v;
    acc = level_a28(c29, p);
  } while (ask(a29));
  return acc;
}
static inline u64 level_a30(u64 x, u64 *p) {
  u64 acc = x;
  u64 a30 = acc; __asm__("" : "+r"(a30));
  do {
    struct item_c30 *own_c30 = (struct item_c30 *)p; u64 c30 = own_c30->v;
    acc = level_a29(c30, p);
  } while (ask(a30));
  return acc;
}
static inline u64 level_a31(u64 x, u64 *p) {
  u64 acc = x;
  u64 a31 = acc; __asm__("" : "+r"(a31));
  do {
    struct item_c31 *own_c31 = (struct item_c31 *)p; u64 c31 = own_c31->v;
    acc = level_a30(c31, p);
  } while (ask(a31));
  return acc;
}
static inline u64 level_a32(u64 x, u64 *p) {
  u64 acc = x;
  u64 a32 = acc; __asm__("" : "+r"(a32));
  do {
    struct item_c32 *own_c32 = (struct item_c32 *)p; u64 c32 = own_c32->v;
    acc = level_a31(c32, p);
  } while (ask(a32));
  return acc;
}
static inline u64 level_a33(u64 x, u64 *p) {
  u64 acc = x;
  u64 a33 = acc; __asm__("" : "+r"(a33));
  do {
    struct item_c33 *own_c33 = (struct item_c33 *)p; u64 c33 = own_c33->v;
    acc = level_a32(c33, p);
  } while (ask(a33));
  return acc;
}
static inline u64 level_a34(u64 x, u64 *p) {
  u64 acc = x;
  u64 a34 = acc; __asm__("" : "+r"(a34));
  do {
    struct item_c34 *own_c34 = (struct item_c34 *)p; u64 c34 = own_c34->v;
    acc = level_a33(c34, p);
  } while (ask(a34));
  return acc;
}
static inline u64 level_a35(u64 x, u64 *p) {
  u64 acc = x;
  u64 a35 = acc; __asm__("" : "+r"(a35));
  do {
    struct item_c35 *own_c35 = (struct item_c35 *)p; u64 c35 = own_c35->v;
    acc = level_a34(c35, p);
  } while (ask(a35));
  return acc;
}
static inline u64 level_a36(u64 x, u64 *p) {
  u64 acc = x;
  u64 a36 = acc; __asm__("" : "+r"(a36));
  do {
    struct item_c36 *own_c36 = (struct item_c36 *)p; u64 c36 = own_c36->v;
    acc = level_a35(c36, p);
  } while (ask(a36));
  return acc;
}
static inline u64 level_a37(u64 x, u64 *p) {
  u64 acc = x;
  u64 a37 = acc; __asm__("" : "+r"(a37));
  do {
    struct item_c37 *own_c37 = (struct item_c37 *)p; u64 c37 = own_c37->v;
    acc = level_a36(c37, p);
  } while (ask(a37));
  return acc;
}
static inline u64 level_a38(u64 x, u64 *p) {
  u64 acc = x;
  u64 a38 = acc; __asm__("" : "+r"(a38));
  do {
    struct item_c38 *own_c38 = (struct item_c38 *)p; u64 c38 = own_c38->v;
    acc = level_a37(c38, p);
  } while (ask(a38));
  return acc;
}
static inline u64 level_a39(u64 x, u64 *p) {
  u64 acc = x;
  u64 a39 = acc; __asm__("" : "+r"(a39));
  do {
    struct item_c39 *own_c39 = (struct item_c39 *)p; u64 c39 = own_c39->v;
    acc = level_a38(c39, p);
  } while (ask(a39));
  return acc;
}
static inline u64 level_a40(u64 x, u64 *p) {
  u64 acc = x;
  u64 a40 = acc; __asm__("" : "+r"(a40));
  do {
    struct item_c40 *own_c40 = (struct item_c40 *)p; u64 c40 = own_c40->v;
    acc = level_a39(c40, p);
  } while (ask(a40));
  return acc;
}
static inline u64 level_a41(u64 x, u64 *p) {
  u64 acc = x;
  u64 a41 = acc; __asm__("" : "+r"(a41));
  do {
    struct item_c41 *own_c41 = (struct item_c41 *)p; u64 c41 = own_c41->v;
    acc = level_a40(c41, p);
  } while (ask(a41));
  return acc;
}
static inline u64 level_a42(u64 x, u64 *p) {
  u64 acc = x;
  u64 a42 = acc; __asm__("" : "+r"(a42));
  do {
    struct item_c42 *own_c42 = (struct item_c42 *)p; u64 c42 = own_c42->v;
    acc = level_a41(c42, p);
  } while (ask(a42));
  return acc;
}
static inline u64 level_a43(u64 x, u64 *p) {
  u64 acc = x;
  u64 a43 = acc; __asm__("" : "+r"(a43));
  do {
    struct item_c43 *own_c43 = (struct item_c43 *)p; u64 c43 = own_c43->v;
    acc = level_a42(c43, p);
  } while (ask(a43));
  return acc;
}
static inline u64 level_a44(u64 x, u64 *p) {
  u64 acc = x;
  u64 a44 = acc; __asm__("" : "+r"(a44));
  do {
    struct item_c44 *own_c44 = (struct item_c44 *)p; u64 c44 = own_c44->v;
    acc = level_a43(c44, p);
  } while (ask(a44));
  return acc;
}
static inline u64 level_a45(u64 x, u64 *p) {
  u64 acc = x;
  u64 a45 = acc; __asm__("" : "+r"(a45));
  do {
    struct item_c45 *own_c45 = (struct item_c45 *)p; u64 c45 = own_c45->v;
    acc = level_a44(c45, p);
  } while (ask(a45));
  return acc;
}
static inline u64 level_a46(u64 x, u64 *p) {
  u64 acc = x;
  u64 a46 = acc; __asm__("" : "+r"(a46));
  do {
    struct item_c46 *own_c46 = (struct item_c46 *)p; u64 c46 = own_c46->v;
    acc = level_a45(c46, p);
  } while (ask(a46));
  return acc;
}
static inline u64 level_a47(u64 x, u64 *p) {
  u64 acc = x;
  u64 a47 = acc; __asm__("" : "+r"(a47));
  do {
    struct item_c47 *own_c47 = (struct item_c47 *)p; u64 c47 = own_c47->v;
    acc = level_a46(c47, p);
  } while (ask(a47));
  return acc;
}
static inline u64 level_a48(u64 x, u64 *p) {
  u64 acc = x;
  u64 a48 = acc; __asm__("" : "+r"(a48));
  do {
    struct item_c48 *own_c48 = (struct item_c48 *)p; u64 c48 = own_c48->v;
    acc = level_a47(c48, p);
  } while (ask(a48));
  return acc;
}
static inline u64 level_a49(u64 x, u64 *p) {
  u64 acc = x;
  u64 a49 = acc; __asm__("" : "+r"(a49));
  do {
    struct item_c49 *own_c49 = (struct item_c49 *)p; u64 c49 = own_c49->v;
    acc = level_a48(c49, p);
  } while (ask(a49));
  return acc;
}
static inline u64 level_a50(u64 x, u64 *p) {
  u64 acc = x;
  u64 a50 = acc; __asm__("" : "+r"(a50));
  do {
    struct item_c50 *own_c50 = (struct item_c50 *)p; u64 c50 = own_c50->v;
    acc = level_a49(c50, p);
  } while (ask(a50));
  return acc;
}
static inline u64 level_a51(u64 x, u64 *p) {
  u64 acc = x;
  u64 a51 = acc; __asm__("" : "+r"(a51));
  do {
    struct item_c51 *own_c51 = (struct item_c51 *)p; u64 c51 = own_c51->v;
    acc = level_a50(c51, p);
  } while (ask(a51));
  return acc;
}
static inline u64 level_a52(u64 x, u64 *p) {
  u64 acc = x;
  u64 a52 = acc; __asm__("" : "+r"(a52));
  do {
    struct item_c52 *own_c52 = (struct item_c52 *)p; u64 c52 = own_c52->v;
    acc = level_a51(c52, p);
  } while (ask(a52));
  return acc;
}
static inline u64 level_a53(u64 x, u64 *p) {
  u64 acc = x;
  u64 a53 = acc; __asm__("" : "+r"(a53));
  do {
    struct item_c53 *own_c53 = (struct item_c53 *)p; u64 c53 = own_c53->v;
    acc = level_a52(c53, p);
  } while (ask(a53));
  return acc;
}
static inline u64 level_a54(u64 x, u64 *p) {
  u64 acc = x;
  u64 a54 = acc; __asm__("" : "+r"(a54));
  do {
    struct item_c54 *own_c54 = (struct item_c54 *)p; u64 c54 = own_c54->v;
    acc = level_a53(c54, p);
  } while (ask(a54));
  return acc;
}
static inline u64 level_a55(u64 x, u64 *p) {
  u64 acc = x;
  u64 a55 = acc; __asm__("" : "+r"(a55));
  do {
    struct item_c55 *own_c55 = (struct item_c55 *)p; u64 c55 = own_c55->v;
    acc = level_a54(c55, p);
  } while (ask(a55));
  return acc;
}
static inline u64 level_a56(u64 x, u64 *p) {
  u64 acc = x;
  u64 a56 = acc; __asm__("" : "+r"(a56));
  do {
    struct item_c56 *own_c56 = (struct item_c56 *)p; u64 c56 = own_c56->v;
    acc = level_a55(c56, p);
  } while (ask(a56));
  return acc;
}
static inline u64 level_a57(u64 x, u64 *p) {
  u64 acc = x;
  u64 a57 = acc; __asm__("" : "+r"(a57));
  do {
    struct item_c57 *own_c57 = (struct item_c57 *)p; u64 c57 = own_c57->v;
    acc = level_a56(c57, p);
  } while (ask(a57));
  return acc;
}
static inline u64 level_a58(u64 x, u64 *p) {
  u64 acc = x;
  u64 a58 = acc; __asm__("" : "+r"(a58));
  do {
    struct item_c58 *own_c58 = (struct item_c58 *)p; u64 c58 = own_c58->v;
    acc = level_a57(c58, p);
  } while (ask(a58));
  return acc;
}
static inline u64 level_a59(u64 x, u64 *p) {
  u64 acc = x;
  u64 a59 = acc; __asm__("" : "+r"(a59));
  do {
    struct item_c59 *own_c59 = (struct item_c59 *)p; u64 c59 = own_c59->v;
    acc = level_a58(c59, p);
  } while (ask(a59));
  return acc;
}
static inline u64 level_a60(u64 x, u64 *p) {
  u64 acc = x;
  u64 a60 = acc; __asm__("" : "+r"(a60));
  do {
    struct item_c60 *own_c60 = (struct item_c60 *)p; u64 c60 = own_c60->v;
    acc = level_a59(c60, p);
  } while (ask(a60));
  return acc;
}
static inline u64 level_a61(u64 x, u64 *p) {
  u64 acc = x;
  u64 a61 = acc; __asm__("" : "+r"(a61));
  do {
    struct item_c61 *own_c61 = (struct item_c61 *)p; u64 c61 = own_c61->v;
    acc = level_a60(c61, p);
  } while (ask(a61));
  return acc;
}
static inline u64 level_a62(u64 x, u64 *p) {
  u64 acc = x;
  u64 a62 = acc; __asm__("" : "+r"(a62));
  do {
    struct item_c62 *own_c62 = (struct item_c62 *)p; u64 c62 = own_c62->v;
    acc = level_a61(c62, p);
  } while (ask(a62));
  return acc;
}
static inline u64 level_a63(u64 x, u64 *p) {
  u64 acc = x;
  u64 a63 = acc; __asm__("" : "+r"(a63));
  do {
    struct item_c63 *own_c63 = (struct item_c63 *)p; u64 c63 = own_c63->v;
    acc = level_a62(c63, p);
  } while (ask(a63));
  return acc;
}
static inline u64 level_a64(u64 x, u64 *p) {
  u64 acc = x;
  u64 a64 = acc; __asm__("" : "+r"(a64));
  do {
    struct item_c64 *own_c64 = (struct item_c64 *)p; u64 c64 = own_c64->v;
    acc = level_a63(c64, p);
  } while (ask(a64));
  return acc;
}
static inline u64 level_a65(u64 x, u64 *p) {
  u64 acc = x;
  u64 a65 = acc; __asm__("" : "+r"(a65));
  do {
    struct item_c65 *own_c65 = (struct item_c65 *)p; u64 c65 = own_c65->v;
    acc = level_a64(c65, p);
  } while (ask(a65));
  return acc;
}
static inline u64 level_a66(u64 x, u64 *p) {
  u64 acc = x;
  u64 a66 = acc; __asm__("" : "+r"(a66));
  do {
    struct item_c66 *own_c66 = (struct item_c66 *)p; u64 c66 = own_c66->v;
    acc = level_a65(c66, p);
  } while (ask(a66));
  return acc;
}
static inline u64 level_a67(u64 x, u64 *p) {
  u64 acc = x;
  u64 a67 = acc; __asm__("" : "+r"(a67));
  do {
    struct item_c67 *own_c67 = (struct item_c67 *)p; u64 c67 = own_c67->v;
    acc = level_a66(c67, p);
  } while (ask(a67));
  return acc;
}
static inline u64 level_a68(u64 x, u64 *p) {
  u64 acc = x;
  u64 a68 = acc; __asm__("" : "+r"(a68));
  do {
    struct item_c68 *own_c68 = (struct item_c68 *)p; u64 c68 = own_c68->v;
    acc = level_a67(c68, p);
  } while (ask(a68));
  return acc;
}
static inline u64 level_a69(u64 x, u64 *p) {
  u64 acc = x;
  u64 a69 = acc; __asm__("" : "+r"(a69));
  do {
    struct item_c69 *own_c69 = (struct item_c69 *)p; u64 c69 = own_c69->v;
    acc = level_a68(c69, p);
  } while (ask(a69));
  return acc;
}
static inline u64 level_a70(u64 x, u64 *p) {
  u64 acc = x;
  u64 a70 = acc; __asm__("" : "+r"(a70));
  do {
    struct item_c70 *own_c70 = (struct item_c70 *)p; u64 c70 = own_c70->v;
    acc = level_a69(c70, p);
  } while (ask(a70));
  return acc;
}
static inline u64 level_a71(u64 x, u64 *p) {
  u64 acc = x;
  u64 a71 = acc; __asm__("" : "+r"(a71));
  do {
    struct item_c71 *own_c71 = (struct item_c71 *)p; u64 c71 = own_c71->v;
    acc = level_a70(c71, p);
  } while (ask(a71));
  return acc;
}
static inline u64 level_a72(u64 x, u64 *p) {
  u64 acc = x;
  u64 a72 = acc; __asm__("" : "+r"(a72));
  do {
    struct item_c72 *own_c72 = (struct item_c72 *)p; u64 c72 = own_c72->v;
    acc = level_a71(c72, p);
  } while (ask(a72));
  return acc;
}
static inline u64 level_a73(u64 x, u64 *p) {
  u64 acc = x;
  u64 a73 = acc; __asm__("" : "+r"(a73));
  do {
    struct item_c73 *own_c73 = (struct item_c73 *)p; u64 c73 = own_c73->v;
    acc = level_a72(c73, p);
  } while (ask(a73));
  return acc;
}
static inline u64 level_a74(u64 x, u64 *p) {
  u64 acc = x;
  u64 a74 = acc; __asm__("" : "+r"(a74));
  do {
    struct item_c74 *own_c74 = (struct item_c74 *)p; u64 c74 = own_c74->v;
    acc = level_a73(c74, p);
  } while (ask(a74));
  return acc;
}
static inline u64 level_a75(u64 x, u64 *p) {
  u64 acc = x;
  u64 a75 = acc; __asm__("" : "+r"(a75));
  do {
    struct item_c75 *own_c75 = (struct item_c75 *)p; u64 c75 = own_c75->v;
    acc = level_a74(c75, p);
  } while (ask(a75));
  return acc;
}
static inline u64 level_a76(u64 x, u64 *p) {
  u64 acc = x;
  u64 a76 = acc; __asm__("" : "+r"(a76));
  do {
    struct item_c76 *own_c76 = (struct item_c76 *)p; u64 c76 = own_c76->v;
    acc = level_a75(c76, p);
  } while (ask(a76));
  return acc;
}
static inline u64 level_a77(u64 x, u64 *p) {
  u64 acc = x;
  u64 a77 = acc; __asm__("" : "+r"(a77));
  do {
    struct item_c77 *own_c77 = (struct item_c77 *)p; u64 c77 = own_c77->v;
    acc = level_a76(c77, p);
  } while (ask(a77));
  return acc;
}
static inline u64 level_a78(u64 x, u64 *p) {
  u64 acc = x;
  u64 a78 = acc; __asm__("" : "+r"(a78));
  do {
    struct item_c78 *own_c78 = (struct item_c78 *)p; u64 c78 = own_c78->v;
    acc = level_a77(c78, p);
  } while (ask(a78));
  return acc;
}
static inline u64 level_a79(u64 x, u64 *p) {
  u64 acc = x;
  u64 a79 = acc; __asm__("" : "+r"(a79));
  do {
    struct item_c79 *own_c79 = (struct item_c79 *)p; u64 c79 = own_c79->v;
    acc = level_a78(c79, p);
  } while (ask(a79));
  return acc;
}
static inline u64 level_a80(u64 x, u64 *p) {
  u64 acc = x;
  u64 a80 = acc; __asm__("" : "+r"(a80));
  do {
    struct item_c80 *own_c80 = (struct item_c80 *)p; u64 c80 = own_c80->v;
    acc = level_a79(c80, p);
  } while (ask(a80));
  return acc;
}
static inline u64 level_a81(u64 x, u64 *p) {
  u64 acc = x;
  u64 a81 = acc; __asm__("" : "+r"(a81));
  do {
    struct item_c81 *own_c81 = (struct item_c81 *)p; u64 c81 = own_c81->v;
    acc = level_a80(c81, p);
  } while (ask(a81));
  return acc;
}
static inline u64 level_a82(u64 x, u64 *p) {
  u64 acc = x;
  u64 a82 = acc; __asm__("" : "+r"(a82));
  do {
    struct item_c82 *own_c82 = (struct item_c82 *)p; u64 c82 = own_c82->v;
    acc = level_a81(c82, p);
  } while (ask(a82));
  return acc;
}
static inline u64 level_a83(u64 x, u64 *p) {
  u64 acc = x;
  u64 a83 = acc; __asm__("" : "+r"(a83));
  do {
    struct item_c83 *own_c83 = (struct item_c83 *)p; u64 c83 = own_c83->v;
    acc = level_a82(c83, p);
  } while (ask(a83));
  return acc;
}
static inline u64 level_a84(u64 x, u64 *p) {
  u64 acc = x;
  u64 a84 = acc; __asm__("" : "+r"(a84));
  do {
    struct item_c84 *own_c84 = (struct item_c84 *)p; u64 c84 = own_c84->v;
    acc = level_a83(c84, p);
  } while (ask(a84));
  return acc;
}
static inline u64 level_a85(u64 x, u64 *p) {
  u64 acc = x;
  u64 a85 = acc; __asm__("" : "+r"(a85));
  do {
    struct item_c85 *own_c85 = (struct item_c85 *)p; u64 c85 = own_c85->v;
    acc = level_a84(c85, p);
  } while (ask(a85));
  return acc;
}
static inline u64 level_a86(u64 x, u64 *p) {
  u64 acc = x;
  u64 a86 = acc; __asm__("" : "+r"(a86));
  do {
    struct item_c86 *own_c86 = (struct item_c86 *)p; u64 c86 = own_c86->v;
    acc = level_a85(c86, p);
  } while (ask(a86));
  return acc;
}
static inline u64 level_a87(u64 x, u64 *p) {
  u64 acc = x;
  u64 a87 = acc; __asm__("" : "+r"(a87));
  do {
    struct item_c87 *own_c87 = (struct item_c87 *)p; u64 c87 = own_c87->v;
    acc = level_a86(c87, p);
  } while (ask(a87));
  return acc;
}
static inline u64 level_a88(u64 x, u64 *p) {
  u64 acc = x;
  u64 a88 = acc; __asm__("" : "+r"(a88));
  do {
    struct item_c88 *own_c88 = (struct item_c88 *)p; u64 c88 = own_c88->v;
    acc = level_a87(c88, p);
  } while (ask(a88));
  return acc;
}
static inline u64 level_a89(u64 x, u64 *p) {
  u64 acc = x;
  u64 a89 = acc; __asm__("" : "+r"(a89));
  do {
    struct item_c89 *own_c89 = (struct item_c89 *)p; u64 c89 = own_c89->v;
    acc = level_a88(c89, p);
  } while (ask(a89));
  return acc;
}
static inline u64 level_a90(u64 x, u64 *p) {
  u64 acc = x;
  u64 a90 = acc; __asm__("" : "+r"(a90));
  do {
    struct item_c90 *own_c90 = (struct item_c90 *)p; u64 c90 = own_c90->v;
    acc = level_a89(c90, p);
  } while (ask(a90));
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = level_a90(x, p);
  return acc;
}
