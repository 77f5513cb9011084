typedef unsigned long long u64;
u64 run_a(u64 x, u64 *p) {
  u64 acc = x;
  static void *const steps[] = { &&done,
    &&at1,
    &&at2,
    &&at3,
    &&at4,
    &&at5,
    &&at6,
    &&at7,
    &&at8,
    &&at9,
    &&at10,
    &&at11,
    &&at12,
    &&at13,
    &&at14,
    &&at15,
    &&at16,
    &&at17,
    &&at18,
    &&at19,
    &&at20,
    &&at21,
    &&at22,
    &&at23,
    &&at24,
    &&at25,
    &&at26,
    &&at27,
    &&at28,
    &&at29,
    &&at30,
    &&at31,
    &&at32,
    &&at33,
    &&at34,
    &&at35,
    &&at36,
    &&at37,
    &&at38,
    &&at39,
    &&at40,
    &&at41,
    &&at42,
    &&at43,
    &&at44,
    &&at45,
    &&at46,
    &&at47,
    &&at48,
    &&at49,
    &&at50,
    &&at51,
    &&at52,
    &&at53,
    &&at54,
    &&at55,
    &&at56,
    &&at57,
    &&at58,
    &&at59,
    &&at60,
    &&at61,
    &&at62,
    &&at63,
    &&at64,
    &&at65,
    &&at66,
    &&at67,
    &&at68,
    &&at69,
    &&at70,
    &&at71,
    &&at72,
    &&at73,
    &&at74,
    &&at75,
    &&at76,
    &&at77,
    &&at78,
    &&at79,
    &&at80,
    &&at81,
    &&at82,
    &&at83,
    &&at84,
    &&at85,
    &&at86,
    &&at87,
    &&at88,
    &&at89,
    &&at90,
    &&at91,
    &&at92,
    &&at93,
    &&at94,
    &&at95,
    &&at96,
    &&at97,
    &&at98,
    &&at99,
    &&at100,
    &&at101,
    &&at102,
    &&at103,
    &&at104,
    &&at105,
    &&at106,
    &&at107,
    &&at108,
    &&at109,
    &&at110,
    &&at111,
    &&at112,
    &&at113,
    &&at114,
    &&at115,
    &&at116,
    &&at117,
    &&at118,
    &&at119,
    &&at120,
    &&at121,
    &&at122,
    &&at123,
    &&at124,
    &&at125,
    &&at126,
    &&at127,
    &&at128,
    &&at129,
    &&at130,
    &&at131,
    &&at132,
    &&at133,
    &&at134,
    &&at135,
    &&at136,
    &&at137,
    &&at138,
    &&at139,
    &&at140,
    &&at141,
    &&at142,
    &&at143,
    &&at144,
    &&at145,
    &&at146,
    &&at147,
    &&at148,
    &&at149,
    &&at150,
    &&at151,
    &&at152,
    &&at153,
    &&at154,
    &&at155,
    &&at156,
    &&at157,
    &&at158,
    &&at159,
    &&at160,
    &&at161,
    &&at162,
    &&at163,
    &&at164,
    &&at165,
    &&at166,
    &&at167,
    &&at168,
    &&at169,
    &&at170,
    &&at171,
    &&at172,
    &&at173,
    &&at174,
    &&at175,
    &&at176,
    &&at177,
    &&at178,
    &&at179,
    &&at180,
    &&at181,
    &&at182,
    &&at183,
    &&at184,
    &&at185,
    &&at186,
    &&at187,
    &&at188,
    &&at189,
    &&at190,
    &&at191,
    &&at192,
    &&at193,
    &&at194,
    &&at195,
    &&at196,
    &&at197,
    &&at198,
    &&at199,
    &&at200,
    &&at201,
    &&at202,
    &&at203,
    &&at204,
    &&at205,
    &&at206,
    &&at207,
    &&at208,
    &&at209,
    &&at210,
    &&at211,
    &&at212,
    &&at213,
    &&at214,
    &&at215,
    &&at216,
    &&at217,
    &&at218,
    &&at219,
    &&at220,
    &&at221,
    &&at222,
    &&at223,
    &&at224,
    &&at225,
    &&at226,
    &&at227,
    &&at228,
    &&at229,
    &&at230,
    &&at231,
    &&at232,
    &&at233,
    &&at234,
    &&at235,
    &&at236,
    &&at237,
    &&at238,
    &&at239,
    &&at240,
    &&at241,
    &&at242,
    &&at243,
    &&at244,
    &&at245,
    &&at246,
    &&at247,
    &&at248,
    &&at249,
    &&at250,
    &&at251,
    &&at252,
    &&at253,
    &&at254,
    &&at255,
    &&at256,
    &&at257,
    &&at258,
    &&at259,
    &&at260,
    &&at261,
    &&at262,
    &&at263,
    &&at264,
    &&at265,
    &&at266,
    &&at267,
    &&at268,
    &&at269,
    &&at270,
    &&at271,
    &&at272,
    &&at273,
    &&at274,
    &&at275,
    &&at276,
    &&at277,
    &&at278,
    &&at279,
    &&at280,
    &&at281,
    &&at282,
    &&at283,
    &&at284,
    &&at285,
    &&at286,
    &&at287,
    &&at288,
    &&at289,
    &&at290,
    &&at291,
    &&at292,
    &&at293,
    &&at294,
    &&at295,
    &&at296,
    &&at297,
    &&at298,
    &&at299,
    &&at300,
    &&at301,
    &&at302,
    &&at303,
    &&at304,
    &&at305,
    &&at306,
    &&at307,
    &&at308,
    &&at309,
    &&at310,
    &&at311,
    &&at312,
    &&at313,
    &&at314,
    &&at315,
    &&at316,
    &&at317,
    &&at318,
    &&at319,
    &&at320,
    &&at321,
    &&at322,
    &&at323,
    &&at324,
    &&at325,
    &&at326,
    &&at327,
    &&at328,
    &&at329,
    &&at330,
    &&at331,
    &&at332,
    &&at333,
    &&at334,
    &&at335,
    &&at336,
    &&at337,
    &&at338,
    &&at339,
    &&at340,
    &&at341,
    &&at342,
    &&at343,
    &&at344,
    &&at345,
    &&at346,
    &&at347,
    &&at348,
    &&at349,
    &&at350,
    &&at351,
    &&at352,
    &&at353,
    &&at354,
    &&at355,
    &&at356,
    &&at357,
    &&at358,
    &&at359,
    &&at360,
    &&at361,
    &&at362,
    &&at363,
    &&at364,
    &&at365,
    &&at366,
    &&at367,
    &&at368,
    &&at369,
    &&at370,
    &&at371,
    &&at372,
    &&at373,
    &&at374,
    &&at375,
    &&at376,
    &&at377,
    &&at378,
    &&at379,
    &&at380,
    &&at381,
    &&at382,
    &&at383,
    &&at384,
    &&at385,
    &&at386,
    &&at387,
    &&at388,
    &&at389,
    &&at390,
    &&at391,
    &&at392,
    &&at393,
    &&at394,
    &&at395,
    &&at396,
    &&at397,
    &&at398,
    &&at399,
    &&at400,
    &&at401,
    &&at402,
    &&at403,
    &&at404,
    &&at405,
    &&at406,
    &&at407,
    &&at408,
    &&at409,
    &&at410,
    &&at411,
    &&at412,
    &&at413,
    &&at414,
    &&at415,
    &&at416,
    &&at417,
    &&at418,
    &&at419,
    &&at420,
    &&at421,
    &&at422,
    &&at423,
    &&at424,
    &&at425,
    &&at426,
    &&at427,
    &&at428,
    &&at429,
    &&at430,
    &&at431,
    &&at432,
    &&at433,
    &&at434,
    &&at435,
    &&at436,
    &&at437,
    &&at438,
    &&at439,
    &&at440,
    &&at441,
    &&at442,
    &&at443,
    &&at444,
    &&at445,
    &&at446,
    &&at447,
    &&at448,
    &&at449,
    &&at450,
    &&at451,
    &&at452,
    &&at453,
    &&at454,
    &&at455,
    &&at456,
    &&at457,
    &&at458,
    &&at459,
    &&at460,
    &&at461,
    &&at462,
    &&at463,
    &&at464,
    &&at465,
    &&at466,
    &&at467,
    &&at468,
    &&at469,
    &&at470,
    &&at471,
    &&at472,
    &&at473,
    &&at474,
    &&at475,
    &&at476,
    &&at477,
    &&at478,
    &&at479,
    &&at480,
    &&at481,
    &&at482,
    &&at483,
    &&at484,
    &&at485,
    &&at486,
    &&at487,
    &&at488,
    &&at489,
    &&at490,
    &&at491,
    &&at492,
    &&at493,
    &&at494,
    &&at495,
    &&at496,
    &&at497,
    &&at498,
    &&at499,
    &&at500,
    &&at501,
    &&at502,
    &&at503,
    &&at504,
    &&at505,
    &&at506,
    &&at507,
    &&at508,
    &&at509,
    &&at510,
    &&at511,
    &&at512,
    &&at513,
    &&at514,
    &&at515,
    &&at516,
    &&at517,
    &&at518,
    &&at519,
    &&at520,
    &&at521,
    &&at522,
    &&at523,
    &&at524,
    &&at525,
    &&at526,
    &&at527,
    &&at528,
    &&at529,
    &&at530,
    &&at531,
    &&at532,
    &&at533,
    &&at534,
    &&at535,
    &&at536,
    &&at537,
    &&at538,
    &&at539,
    &&at540,
    &&at541,
    &&at542,
    &&at543,
    &&at544,
    &&at545,
    &&at546,
    &&at547,
    &&at548,
    &&at549,
    &&at550,
    &&at551,
    &&at552,
    &&at553,
    &&at554,
    &&at555,
    &&at556,
    &&at557,
    &&at558,
    &&at559,
    &&at560,
    &&at561,
    &&at562,
    &&at563,
    &&at564,
    &&at565,
    &&at566,
    &&at567,
    &&at568,
    &&at569,
    &&at570,
    &&at571,
    &&at572,
    &&at573,
    &&at574,
    &&at575,
    &&at576,
    &&at577,
    &&at578,
    &&at579,
    &&at580,
    &&at581,
    &&at582,
    &&at583,
    &&at584,
    &&at585,
    &&at586,
    &&at587,
    &&at588,
    &&at589,
    &&at590,
    &&at591,
    &&at592,
    &&at593,
    &&at594,
    &&at595,
    &&at596,
    &&at597,
    &&at598,
    &&at599,
    &&at600,
    &&at601,
    &&at602,
    &&at603,
    &&at604,
    &&at605,
    &&at606,
    &&at607,
    &&at608,
    &&at609,
    &&at610,
    &&at611,
    &&at612,
    &&at613,
    &&at614,
    &&at615,
    &&at616,
    &&at617,
    &&at618,
    &&at619,
    &&at620,
    &&at621,
    &&at622,
    &&at623,
    &&at624,
    &&at625,
    &&at626,
    &&at627,
    &&at628,
    &&at629,
    &&at630,
    &&at631,
    &&at632,
    &&at633,
    &&at634,
    &&at635,
    &&at636,
    &&at637,
    &&at638,
    &&at639,
    &&at640,
    &&at641,
    &&at642,
    &&at643,
    &&at644,
    &&at645,
    &&at646,
    &&at647,
    &&at648,
    &&at649,
    &&at650,
    &&at651,
    &&at652,
    &&at653,
    &&at654,
    &&at655,
    &&at656,
    &&at657,
    &&at658,
    &&at659,
    &&at660,
    &&at661,
    &&at662,
    &&at663,
    &&at664,
    &&at665,
    &&at666,
    &&at667,
    &&at668,
    &&at669,
    &&at670,
    &&at671,
    &&at672,
    &&at673,
    &&at674,
    &&at675,
    &&at676,
    &&at677,
    &&at678,
    &&at679,
    &&at680,
    &&at681,
    &&at682,
    &&at683,
    &&at684,
    &&at685,
    &&at686,
    &&at687,
    &&at688,
    &&at689,
    &&at690,
    &&at691,
    &&at692,
    &&at693,
    &&at694,
    &&at695,
    &&at696,
    &&at697,
    &&at698,
    &&at699,
    &&at700,
    &&at701,
    &&at702,
    &&at703,
    &&at704,
    &&at705,
    &&at706,
    &&at707,
    &&at708,
    &&at709,
    &&at710,
    &&at711,
    &&at712,
    &&at713,
    &&at714,
    &&at715,
    &&at716,
    &&at717,
    &&at718,
    &&at719,
    &&at720,
    &&at721,
    &&at722,
    &&at723,
    &&at724,
    &&at725,
    &&at726,
    &&at727,
    &&at728,
    &&at729,
    &&at730,
    &&at731,
    &&at732,
    &&at733,
    &&at734,
    &&at735,
    &&at736,
    &&at737,
    &&at738,
    &&at739,
    &&at740,
    &&at741,
    &&at742,
    &&at743,
    &&at744,
    &&at745,
    &&at746,
    &&at747,
    &&at748,
    &&at749,
    &&at750,
    &&at751,
    &&at752,
    &&at753,
    &&at754,
    &&at755,
    &&at756,
    &&at757,
    &&at758,
    &&at759,
    &&at760,
    &&at761,
    &&at762,
    &&at763,
    &&at764,
    &&at765,
    &&at766,
    &&at767,
    &&at768,
    &&at769,
    &&at770,
    &&at771,
    &&at772,
    &&at773,
    &&at774,
    &&at775,
    &&at776,
    &&at777,
    &&at778,
    &&at779,
    &&at780,
    &&at781,
    &&at782,
    &&at783,
    &&at784,
    &&at785,
    &&at786,
    &&at787,
    &&at788,
    &&at789,
    &&at790,
    &&at791,
    &&at792,
    &&at793,
    &&at794,
    &&at795,
    &&at796,
    &&at797,
    &&at798,
    &&at799,
    &&at800,
    &&at801,
    &&at802,
    &&at803,
    &&at804,
    &&at805,
    &&at806,
    &&at807,
    &&at808,
    &&at809,
    &&at810,
    &&at811,
    &&at812,
    &&at813,
    &&at814,
    &&at815,
    &&at816,
    &&at817,
    &&at818,
    &&at819,
    &&at820,
    &&at821,
    &&at822,
    &&at823,
    &&at824,
    &&at825,
    &&at826,
    &&at827,
    &&at828,
    &&at829,
    &&at830,
    &&at831,
    &&at832,
    &&at833,
    &&at834,
    &&at835,
    &&at836,
    &&at837,
    &&at838,
    &&at839,
    &&at840,
    &&at841,
    &&at842,
    &&at843,
    &&at844,
    &&at845,
    &&at846,
    &&at847,
    &&at848,
    &&at849,
    &&at850,
    &&at851,
    &&at852,
    &&at853,
    &&at854,
    &&at855,
    &&at856,
    &&at857,
    &&at858,
    &&at859,
    &&at860,
    &&at861,
    &&at862,
    &&at863,
    &&at864,
    &&at865,
    &&at866,
    &&at867,
    &&at868,
    &&at869,
    &&at870,
    &&at871,
    &&at872,
    &&at873,
    &&at874,
    &&at875,
    &&at876,
    &&at877,
    &&at878,
    &&at879,
    &&at880,
    &&at881,
    &&at882,
    &&at883,
    &&at884,
    &&at885,
    &&at886,
    &&at887,
    &&at888,
    &&at889,
    &&at890,
    &&at891,
    &&at892,
    &&at893,
    &&at894,
    &&at895,
    &&at896,
    &&at897,
    &&at898,
    &&at899,
    &&at900,
    &&at901,
    &&at902,
    &&at903,
    &&at904,
    &&at905,
    &&at906,
    &&at907,
    &&at908,
    &&at909,
    &&at910,
    &&at911,
    &&at912,
    &&at913,
    &&at914,
    &&at915,
    &&at916,
    &&at917,
    &&at918,
    &&at919,
    &&at920,
    &&at921,
    &&at922,
    &&at923,
    &&at924,
    &&at925,
    &&at926,
    &&at927,
    &&at928,
    &&at929,
    &&at930,
    &&at931,
    &&at932,
    &&at933,
    &&at934,
    &&at935,
    &&at936,
    &&at937,
    &&at938,
    &&at939,
    &&at940,
    &&at941,
    &&at942,
    &&at943,
    &&at944,
    &&at945,
    &&at946,
    &&at947,
    &&at948,
    &&at949,
    &&at950,
    &&at951,
    &&at952,
    &&at953,
    &&at954,
    &&at955,
    &&at956,
    &&at957,
    &&at958,
    &&at959,
    &&at960,
    &&at961,
    &&at962,
    &&at963,
    &&at964,
    &&at965,
    &&at966,
    &&at967,
    &&at968,
    &&at969,
    &&at970,
    &&at971,
    &&at972,
    &&at973,
    &&at974,
    &&at975,
    &&at976,
    &&at977,
    &&at978,
    &&at979,
    &&at980,
    &&at981,
    &&at982,
    &&at983,
    &&at984,
    &&at985,
    &&at986,
    &&at987,
    &&at988,
    &&at989,
    &&at990,
    &&at991,
    &&at992,
    &&at993,
    &&at994,
    &&at995,
    &&at996,
    &&at997,
    &&at998,
    &&at999,
    &&at1000,
    &&at1001,
    &&at1002,
    &&at1003,
    &&at1004,
    &&at1005,
    &&at1006,
    &&at1007,
    &&at1008,
    &&at1009,
    &&at1010,
    &&at1011,
    &&at1012,
    &&at1013,
    &&at1014,
    &&at1015,
    &&at1016,
    &&at1017,
    &&at1018,
    &&at1019,
    &&at1020,
    &&at1021,
    &&at1022,
    &&at1023,
    &&at1024,
    &&at1025,
    &&at1026,
    &&at1027,
    &&at1028,
    &&at1029,
    &&at1030,
    &&at1031,
    &&at1032,
    &&at1033,
    &&at1034,
    &&at1035,
    &&at1036,
    &&at1037,
    &&at1038,
    &&at1039,
    &&at1040,
    &&at1041,
    &&at1042,
    &&at1043,
    &&at1044,
    &&at1045,
    &&at1046,
    &&at1047,
    &&at1048,
    &&at1049,
    &&at1050,
    &&at1051,
    &&at1052,
    &&at1053,
    &&at1054,
    &&at1055,
    &&at1056,
    &&at1057,
    &&at1058,
    &&at1059,
    &&at1060,
    &&at1061,
    &&at1062,
    &&at1063,
    &&at1064,
    &&at1065,
    &&at1066,
    &&at1067,
    &&at1068,
    &&at1069,
    &&at1070,
    &&at1071,
    &&at1072,
    &&at1073,
    &&at1074,
    &&at1075,
    &&at1076,
    &&at1077,
    &&at1078,
    &&at1079,
    &&at1080,
    &&at1081,
    &&at1082,
    &&at1083,
    &&at1084,
    &&at1085,
    &&at1086,
    &&at1087,
    &&at1088,
    &&at1089,
    &&at1090,
    &&at1091,
    &&at1092,
    &&at1093,
    &&at1094,
    &&at1095,
    &&at1096,
    &&at1097,
    &&at1098,
    &&at1099,
    &&at1100,
    &&at1101,
    &&at1102,
    &&at1103,
    &&at1104,
    &&at1105,
    &&at1106,
    &&at1107,
    &&at1108,
    &&at1109,
    &&at1110,
    &&at1111,
    &&at1112,
    &&at1113,
    &&at1114,
    &&at1115,
    &&at1116,
    &&at1117,
    &&at1118,
    &&at1119,
    &&at1120,
    &&at1121,
    &&at1122,
    &&at1123,
    &&at1124,
    &&at1125,
    &&at1126,
    &&at1127,
    &&at1128,
    &&at1129,
    &&at1130,
    &&at1131,
    &&at1132,
    &&at1133,
    &&at1134,
    &&at1135,
    &&at1136,
    &&at1137,
    &&at1138,
    &&at1139,
    &&at1140,
    &&at1141,
    &&at1142,
    &&at1143,
    &&at1144,
    &&at1145,
    &&at1146,
    &&at1147,
    &&at1148,
    &&at1149,
    &&at1150,
    &&at1151,
    &&at1152,
    &&at1153,
    &&at1154,
    &&at1155,
    &&at1156,
    &&at1157,
    &&at1158,
    &&at1159,
    &&at1160,
    &&at1161,
    &&at1162,
    &&at1163,
    &&at1164,
    &&at1165,
    &&at1166,
    &&at1167,
    &&at1168,
    &&at1169,
    &&at1170,
    &&at1171,
    &&at1172,
    &&at1173,
    &&at1174,
    &&at1175,
    &&at1176,
    &&at1177,
    &&at1178,
    &&at1179,
    &&at1180,
    &&at1181,
    &&at1182,
    &&at1183,
    &&at1184,
    &&at1185,
    &&at1186,
    &&at1187,
    &&at1188,
    &&at1189,
    &&at1190,
    &&at1191,
    &&at1192,
    &&at1193,
    &&at1194,
    &&at1195,
    &&at1196,
    &&at1197,
    &&at1198,
    &&at1199,
    &&at1200,
    &&at1201,
    &&at1202,
    &&at1203,
    &&at1204,
    &&at1205,
    &&at1206,
    &&at1207,
    &&at1208,
    &&at1209,
    &&at1210,
    &&at1211,
    &&at1212,
    &&at1213,
    &&at1214,
    &&at1215,
    &&at1216,
    &&at1217,
    &&at1218,
    &&at1219,
    &&at1220,
    &&at1221,
    &&at1222,
    &&at1223,
    &&at1224,
    &&at1225,
    &&at1226,
    &&at1227,
    &&at1228,
    &&at1229,
    &&at1230,
    &&at1231,
    &&at1232,
    &&at1233,
    &&at1234,
    &&at1235,
    &&at1236,
    &&at1237,
    &&at1238,
    &&at1239,
    &&at1240,
    &&at1241,
    &&at1242,
    &&at1243,
    &&at1244,
    &&at1245,
    &&at1246,
    &&at1247,
    &&at1248,
    &&at1249,
    &&at1250,
    &&at1251,
    &&at1252,
    &&at1253,
    &&at1254,
    &&at1255,
    &&at1256,
    &&at1257,
    &&at1258,
    &&at1259,
    &&at1260,
    &&at1261,
    &&at1262,
    &&at1263,
    &&at1264,
    &&at1265,
    &&at1266,
    &&at1267,
    &&at1268,
    &&at1269,
    &&at1270,
    &&at1271,
    &&at1272,
    &&at1273,
    &&at1274,
    &&at1275,
    &&at1276,
    &&at1277,
    &&at1278,
    &&at1279,
    &&at1280,
    &&at1281,
    &&at1282,
    &&at1283,
    &&at1284,
    &&at1285,
    &&at1286,
    &&at1287,
    &&at1288,
    &&at1289,
    &&at1290,
    &&at1291,
    &&at1292,
    &&at1293,
    &&at1294,
    &&at1295,
    &&at1296,
    &&at1297,
    &&at1298,
    &&at1299,
    &&at1300,
    &&at1301,
    &&at1302,
    &&at1303,
    &&at1304,
    &&at1305,
    &&at1306,
    &&at1307,
    &&at1308,
    &&at1309,
    &&at1310,
    &&at1311,
    &&at1312,
    &&at1313,
    &&at1314,
    &&at1315,
    &&at1316,
    &&at1317,
    &&at1318,
    &&at1319,
    &&at1320,
    &&at1321,
    &&at1322,
    &&at1323,
    &&at1324,
    &&at1325,
    &&at1326,
    &&at1327,
    &&at1328,
    &&at1329,
    &&at1330,
    &&at1331,
    &&at1332,
    &&at1333,
    &&at1334,
    &&at1335,
    &&at1336,
    &&at1337,
    &&at1338,
    &&at1339,
    &&at1340,
    &&at1341,
    &&at1342,
    &&at1343,
    &&at1344,
    &&at1345,
    &&at1346,
    &&at1347,
    &&at1348,
    &&at1349,
    &&at1350,
    &&at1351,
    &&at1352,
    &&at1353,
    &&at1354,
    &&at1355,
    &&at1356,
    &&at1357,
    &&at1358,
    &&at1359,
    &&at1360,
    &&at1361,
    &&at1362,
    &&at1363,
    &&at1364,
    &&at1365,
    &&at1366,
    &&at1367,
    &&at1368,
    &&at1369,
    &&at1370,
    &&at1371,
    &&at1372,
    &&at1373,
    &&at1374,
    &&at1375,
    &&at1376,
    &&at1377,
    &&at1378,
    &&at1379,
    &&at1380,
    &&at1381,
    &&at1382,
    &&at1383,
    &&at1384,
    &&at1385,
    &&at1386,
    &&at1387,
    &&at1388,
    &&at1389,
    &&at1390,
    &&at1391,
    &&at1392,
    &&at1393,
    &&at1394,
    &&at1395,
    &&at1396,
    &&at1397,
    &&at1398,
    &&at1399,
    &&at1400,
    &&at1401,
    &&at1402,
    &&at1403,
    &&at1404,
    &&at1405,
    &&at1406,
    &&at1407,
    &&at1408,
    &&at1409,
    &&at1410,
    &&at1411,
    &&at1412,
    &&at1413,
    &&at1414,
    &&at1415,
    &&at1416,
    &&at1417,
    &&at1418,
    &&at1419,
    &&at1420,
    &&at1421,
    &&at1422,
    &&at1423,
    &&at1424,
    &&at1425,
    &&at1426,
    &&at1427,
    &&at1428,
    &&at1429,
    &&at1430,
    &&at1431,
    &&at1432,
    &&at1433,
    &&at1434,
    &&at1435,
    &&at1436,
    &&at1437,
    &&at1438,
    &&at1439,
    &&at1440,
    &&at1441,
    &&at1442,
    &&at1443,
    &&at1444,
    &&at1445,
    &&at1446,
    &&at1447,
    &&at1448,
  }; goto *steps[*p++];
  at1: {
    u64 a1 = x; x = acc; acc = a1;
  } goto *steps[*p++];
  at2: {
    u64 a2 = x; x = acc; acc = a2;
  } goto *steps[*p++];
  at3: {
    u64 a3 = x; x = acc; acc = a3;
  } goto *steps[*p++];
  at4: {
    u64 a4 = x; x = acc; acc = a4;
  } goto *steps[*p++];
  at5: {
    u64 a5 = x; x = acc; acc = a5;
  } goto *steps[*p++];
  at6: {
    u64 a6 = x; x = acc; acc = a6;
  } goto *steps[*p++];
  at7: {
    u64 a7 = x; x = acc; acc = a7;
  } goto *steps[*p++];
  at8: {
    u64 a8 = x; x = acc; acc = a8;
  } goto *steps[*p++];
  at9: {
    u64 a9 = x; x = acc; acc = a9;
  } goto *steps[*p++];
  at10: {
    u64 a10 = x; x = acc; acc = a10;
  } goto *steps[*p++];
  at11: {
    u64 a11 = x; x = acc; acc = a11;
  } goto *steps[*p++];
  at12: {
    u64 a12 = x; x = acc; acc = a12;
  } goto *steps[*p++];
  at13: {
    u64 a13 = x; x = acc; acc = a13;
  } goto *steps[*p++];
  at14: {
    u64 a14 = x; x = acc; acc = a14;
  } goto *steps[*p++];
  at15: {
    u64 a15 = x; x = acc; acc = a15;
  } goto *steps[*p++];
  at16: {
    u64 a16 = x; x = acc; acc = a16;
  } goto *steps[*p++];
  at17: {
    u64 a17 = x; x = acc; acc = a17;
  } goto *steps[*p++];
  at18: {
    u64 a18 = x; x = acc; acc = a18;
  } goto *steps[*p++];
  at19: {
    u64 a19 = x; x = acc; acc = a19;
  } goto *steps[*p++];
  at20: {
    u64 a20 = x; x = acc; acc = a20;
  } goto *steps[*p++];
  at21: {
    u64 a21 = x; x = acc; acc = a21;
  } goto *steps[*p++];
  at22: {
    u64 a22 = x; x = acc; acc = a22;
  } goto *steps[*p++];
  at23: {
    u64 a23 = x; x = acc; acc = a23;
  } goto *steps[*p++];
  at24: {
    u64 a24 = x; x = acc; acc = a24;
  } goto *steps[*p++];
  at25: {
    u64 a25 = x; x = acc; acc = a25;
  } goto *steps[*p++];
  at26: {
    u64 a26 = x; x = acc; acc = a26;
  } goto *steps[*p++];
  at27: {
    u64 a27 = x; x = acc; acc = a27;
  } goto *steps[*p++];
  at28: {
    u64 a28 = x; x = acc; acc = a28;
  } goto *steps[*p++];
  at29: {
    u64 a29 = x; x = acc; acc = a29;
  } goto *steps[*p++];
  at30: {
    u64 a30 = x; x = acc; acc = a30;
  } goto *steps[*p++];
  at31: {
    u64 a31 = x; x = acc; acc = a31;
  } goto *steps[*p++];
  at32: {
    u64 a32 = x; x = acc; acc = a32;
  } goto *steps[*p++];
  at33: {
    u64 a33 = x; x = acc; acc = a33;
  } goto *steps[*p++];
  at34: {
    u64 a34 = x; x = acc; acc = a34;
  } goto *steps[*p++];
  at35: {
    u64 a35 = x; x = acc; acc = a35;
  } goto *steps[*p++];
  at36: {
    u64 a36 = x; x = acc; acc = a36;
  } goto *steps[*p++];
  at37: {
    u64 a37 = x; x = acc; acc = a37;
  } goto *steps[*p++];
  at38: {
    u64 a38 = x; x = acc; acc = a38;
  } goto *steps[*p++];
  at39: {
    u64 a39 = x; x = acc; acc = a39;
  } goto *steps[*p++];
  at40: {
    u64 a40 = x; x = acc; acc = a40;
  } goto *steps[*p++];
  at41: {
    u64 a41 = x; x = acc; acc = a41;
  } goto *steps[*p++];
  at42: {
    u64 a42 = x; x = acc; acc = a42;
  } goto *steps[*p++];
  at43: {
    u64 a43 = x; x = acc; acc = a43;
  } goto *steps[*p++];
  at44: {
    u64 a44 = x; x = acc; acc = a44;
  } goto *steps[*p++];
  at45: {
    u64 a45 = x; x = acc; acc = a45;
  } goto *steps[*p++];
  at46: {
    u64 a46 = x; x = acc; acc = a46;
  } goto *steps[*p++];
  at47: {
    u64 a47 = x; x = acc; acc = a47;
  } goto *steps[*p++];
  at48: {
    u64 a48 = x; x = acc; acc = a48;
  } goto *steps[*p++];
  at49: {
    u64 a49 = x; x = acc; acc = a49;
  } goto *steps[*p++];
  at50: {
    u64 a50 = x; x = acc; acc = a50;
  } goto *steps[*p++];
  at51: {
    u64 a51 = x; x = acc; acc = a51;
  } goto *steps[*p++];
  at52: {
    u64 a52 = x; x = acc; acc = a52;
  } goto *steps[*p++];
  at53: {
    u64 a53 = x; x = acc; acc = a53;
  } goto *steps[*p++];
  at54: {
    u64 a54 = x; x = acc; acc = a54;
  } goto *steps[*p++];
  at55: {
    u64 a55 = x; x = acc; acc = a55;
  } goto *steps[*p++];
  at56: {
    u64 a56 = x; x = acc; acc = a56;
  } goto *steps[*p++];
  at57: {
    u64 a57 = x; x = acc; acc = a57;
  } goto *steps[*p++];
  at58: {
    u64 a58 = x; x = acc; acc = a58;
  } goto *steps[*p++];
  at59: {
    u64 a59 = x; x = acc; acc = a59;
  } goto *steps[*p++];
  at60: {
    u64 a60 = x; x = acc; acc = a60;
  } goto *steps[*p++];
  at61: {
    u64 a61 = x; x = acc; acc = a61;
  } goto *steps[*p++];
  at62: {
    u64 a62 = x; x = acc; acc = a62;
  } goto *steps[*p++];
  at63: {
    u64 a63 = x; x = acc; acc = a63;
  } goto *steps[*p++];
  at64: {
    u64 a64 = x; x = acc; acc = a64;
  } goto *steps[*p++];
  at65: {
    u64 a65 = x; x = acc; acc = a65;
  } goto *steps[*p++];
  at66: {
    u64 a66 = x; x = acc; acc = a66;
  } goto *steps[*p++];
  at67: {
    u64 a67 = x; x = acc; acc = a67;
  } goto *steps[*p++];
  at68: {
    u64 a68 = x; x = acc; acc = a68;
  } goto *steps[*p++];
  at69: {
    u64 a69 = x; x = acc; acc = a69;
  } goto *steps[*p++];
  at70: {
    u64 a70 = x; x = acc; acc = a70;
  } goto *steps[*p++];
  at71: {
    u64 a71 = x; x = acc; acc = a71;
  } goto *steps[*p++];
  at72: {
    u64 a72 = x; x = acc; acc = a72;
  } goto *steps[*p++];
  at73: {
    u64 a73 = x; x = acc; acc = a73;
  } goto *steps[*p++];
  at74: {
    u64 a74 = x; x = acc; acc = a74;
  } goto *steps[*p++];
  at75: {
    u64 a75 = x; x = acc; acc = a75;
  } goto *steps[*p++];
  at76: {
    u64 a76 = x; x = acc; acc = a76;
  } goto *steps[*p++];
  at77: {
    u64 a77 = x; x = acc; acc = a77;
  } goto *steps[*p++];
  at78: {
    u64 a78 = x; x = acc; acc = a78;
  } goto *steps[*p++];
  at79: {
    u64 a79 = x; x = acc; acc = a79;
  } goto *steps[*p++];
  at80: {
    u64 a80 = x; x = acc; acc = a80;
  } goto *steps[*p++];
  at81: {
    u64 a81 = x; x = acc; acc = a81;
  } goto *steps[*p++];
  at82: {
    u64 a82 = x; x = acc; acc = a82;
  } goto *steps[*p++];
  at83: {
    u64 a83 = x; x = acc; acc = a83;
  } goto *steps[*p++];
  at84: {
    u64 a84 = x; x = acc; acc = a84;
  } goto *steps[*p++];
  at85: {
    u64 a85 = x; x = acc; acc = a85;
  } goto *steps[*p++];
  at86: {
    u64 a86 = x; x = acc; acc = a86;
  } goto *steps[*p++];
  at87: {
    u64 a87 = x; x = acc; acc = a87;
  } goto *steps[*p++];
  at88: {
    u64 a88 = x; x = acc; acc = a88;
  } goto *steps[*p++];
  at89: {
    u64 a89 = x; x = acc; acc = a89;
  } goto *steps[*p++];
  at90: {
    u64 a90 = x; x = acc; acc = a90;
  } goto *steps[*p++];
  at91: {
    u64 a91 = x; x = acc; acc = a91;
  } goto *steps[*p++];
  at92: {
    u64 a92 = x; x = acc; acc = a92;
  } goto *steps[*p++];
  at93: {
    u64 a93 = x; x = acc; acc = a93;
  } goto *steps[*p++];
  at94: {
    u64 a94 = x; x = acc; acc = a94;
  } goto *steps[*p++];
  at95: {
    u64 a95 = x; x = acc; acc = a95;
  } goto *steps[*p++];
  at96: {
    u64 a96 = x; x = acc; acc = a96;
  } goto *steps[*p++];
  at97: {
    u64 a97 = x; x = acc; acc = a97;
  } goto *steps[*p++];
  at98: {
    u64 a98 = x; x = acc; acc = a98;
  } goto *steps[*p++];
  at99: {
    u64 a99 = x; x = acc; acc = a99;
  } goto *steps[*p++];
  at100: {
    u64 a100 = x; x = acc; acc = a100;
  } goto *steps[*p++];
  at101: {
    u64 a101 = x; x = acc; acc = a101;
  } goto *steps[*p++];
  at102: {
    u64 a102 = x; x = acc; acc = a102;
  } goto *steps[*p++];
  at103: {
    u64 a103 = x; x = acc; acc = a103;
  } goto *steps[*p++];
  at104: {
    u64 a104 = x; x = acc; acc = a104;
  } goto *steps[*p++];
  at105: {
    u64 a105 = x; x = acc; acc = a105;
  } goto *steps[*p++];
  at106: {
    u64 a106 = x; x = acc; acc = a106;
  } goto *steps[*p++];
  at107: {
    u64 a107 = x; x = acc; acc = a107;
  } goto *steps[*p++];
  at108: {
    u64 a108 = x; x = acc; acc = a108;
  } goto *steps[*p++];
  at109: {
    u64 a109 = x; x = acc; acc = a109;
  } goto *steps[*p++];
  at110: {
    u64 a110 = x; x = acc; acc = a110;
  } goto *steps[*p++];
  at111: {
    u64 a111 = x; x = acc; acc = a111;
  } goto *steps[*p++];
  at112: {
    u64 a112 = x; x = acc; acc = a112;
  } goto *steps[*p++];
  at113: {
    u64 a113 = x; x = acc; acc = a113;
  } goto *steps[*p++];
  at114: {
    u64 a114 = x; x = acc; acc = a114;
  } goto *steps[*p++];
  at115: {
    u64 a115 = x; x = acc; acc = a115;
  } goto *steps[*p++];
  at116: {
    u64 a116 = x; x = acc; acc = a116;
  } goto *steps[*p++];
  at117: {
    u64 a117 = x; x = acc; acc = a117;
  } goto *steps[*p++];
  at118: {
    u64 a118 = x; x = acc; acc = a118;
  } goto *steps[*p++];
  at119: {
    u64 a119 = x; x = acc; acc = a119;
  } goto *steps[*p++];
  at120: {
    u64 a120 = x; x = acc; acc = a120;
  } goto *steps[*p++];
  at121: {
    u64 a121 = x; x = acc; acc = a121;
  } goto *steps[*p++];
  at122: {
    u64 a122 = x; x = acc; acc = a122;
  } goto *steps[*p++];
  at123: {
    u64 a123 = x; x = acc; acc = a123;
  } goto *steps[*p++];
  at124: {
    u64 a124 = x; x = acc; acc = a124;
  } goto *steps[*p++];
  at125: {
    u64 a125 = x; x = acc; acc = a125;
  } goto *steps[*p++];
  at126: {
    u64 a126 = x; x = acc; acc = a126;
  } goto *steps[*p++];
  at127: {
    u64 a127 = x; x = acc; acc = a127;
  } goto *steps[*p++];
  at128: {
    u64 a128 = x; x = acc; acc = a128;
  } goto *steps[*p++];
  at129: {
    u64 a129 = x; x = acc; acc = a129;
  } goto *steps[*p++];
  at130: {
    u64 a130 = x; x = acc; acc = a130;
  } goto *steps[*p++];
  at131: {
    u64 a131 = x; x = acc; acc = a131;
  } goto *steps[*p++];
  at132: {
    u64 a132 = x; x = acc; acc = a132;
  } goto *steps[*p++];
  at133: {
    u64 a133 = x; x = acc; acc = a133;
  } goto *steps[*p++];
  at134: {
    u64 a134 = x; x = acc; acc = a134;
  } goto *steps[*p++];
  at135: {
    u64 a135 = x; x = acc; acc = a135;
  } goto *steps[*p++];
  at136: {
    u64 a136 = x; x = acc; acc = a136;
  } goto *steps[*p++];
  at137: {
    u64 a137 = x; x = acc; acc = a137;
  } goto *steps[*p++];
  at138: {
    u64 a138 = x; x = acc; acc = a138;
  } goto *steps[*p++];
  at139: {
    u64 a139 = x; x = acc; acc = a139;
  } goto *steps[*p++];
  at140: {
    u64 a140 = x; x = acc; acc = a140;
  } goto *steps[*p++];
  at141: {
    u64 a141 = x; x = acc; acc = a141;
  } goto *steps[*p++];
  at142: {
    u64 a142 = x; x = acc; acc = a142;
  } goto *steps[*p++];
  at143: {
    u64 a143 = x; x = acc; acc = a143;
  } goto *steps[*p++];
  at144: {
    u64 a144 = x; x = acc; acc = a144;
  } goto *steps[*p++];
  at145: {
    u64 a145 = x; x = acc; acc = a145;
  } goto *steps[*p++];
  at146: {
    u64 a146 = x; x = acc; acc = a146;
  } goto *steps[*p++];
  at147: {
    u64 a147 = x; x = acc; acc = a147;
  } goto *steps[*p++];
  at148: {
    u64 a148 = x; x = acc; acc = a148;
  } goto *steps[*p++];
  at149: {
    u64 a149 = x; x = acc; acc = a149;
  } goto *steps[*p++];
  at150: {
    u64 a150 = x; x = acc; acc = a150;
  } goto *steps[*p++];
  at151: {
    u64 a151 = x; x = acc; acc = a151;
  } goto *steps[*p++];
  at152: {
    u64 a152 = x; x = acc; acc = a152;
  } goto *steps[*p++];
  at153: {
    u64 a153 = x; x = acc; acc = a153;
  } goto *steps[*p++];
  at154: {
    u64 a154 = x; x = acc; acc = a154;
  } goto *steps[*p++];
  at155: {
    u64 a155 = x; x = acc; acc = a155;
  } goto *steps[*p++];
  at156: {
    u64 a156 = x; x = acc; acc = a156;
  } goto *steps[*p++];
  at157: {
    u64 a157 = x; x = acc; acc = a157;
  } goto *steps[*p++];
  at158: {
    u64 a158 = x; x = acc; acc = a158;
  } goto *steps[*p++];
  at159: {
    u64 a159 = x; x = acc; acc = a159;
  } goto *steps[*p++];
  at160: {
    u64 a160 = x; x = acc; acc = a160;
  } goto *steps[*p++];
  at161: {
    u64 a161 = x; x = acc; acc = a161;
  } goto *steps[*p++];
  at162: {
    u64 a162 = x; x = acc; acc = a162;
  } goto *steps[*p++];
  at163: {
    u64 a163 = x; x = acc; acc = a163;
  } goto *steps[*p++];
  at164: {
    u64 a164 = x; x = acc; acc = a164;
  } goto *steps[*p++];
  at165: {
    u64 a165 = x; x = acc; acc = a165;
  } goto *steps[*p++];
  at166: {
    u64 a166 = x; x = acc; acc = a166;
  } goto *steps[*p++];
  at167: {
    u64 a167 = x; x = acc; acc = a167;
  } goto *steps[*p++];
  at168: {
    u64 a168 = x; x = acc; acc = a168;
  } goto *steps[*p++];
  at169: {
    u64 a169 = x; x = acc; acc = a169;
  } goto *steps[*p++];
  at170: {
    u64 a170 = x; x = acc; acc = a170;
  } goto *steps[*p++];
  at171: {
    u64 a171 = x; x = acc; acc = a171;
  } goto *steps[*p++];
  at172: {
    u64 a172 = x; x = acc; acc = a172;
  } goto *steps[*p++];
  at173: {
    u64 a173 = x; x = acc; acc = a173;
  } goto *steps[*p++];
  at174: {
    u64 a174 = x; x = acc; acc = a174;
  } goto *steps[*p++];
  at175: {
    u64 a175 = x; x = acc; acc = a175;
  } goto *steps[*p++];
  at176: {
    u64 a176 = x; x = acc; acc = a176;
  } goto *steps[*p++];
  at177: {
    u64 a177 = x; x = acc; acc = a177;
  } goto *steps[*p++];
  at178: {
    u64 a178 = x; x = acc; acc = a178;
  } goto *steps[*p++];
  at179: {
    u64 a179 = x; x = acc; acc = a179;
  } goto *steps[*p++];
  at180: {
    u64 a180 = x; x = acc; acc = a180;
  } goto *steps[*p++];
  at181: {
    u64 a181 = x; x = acc; acc = a181;
  } goto *steps[*p++];
  at182: {
    u64 a182 = x; x = acc; acc = a182;
  } goto *steps[*p++];
  at183: {
    u64 a183 = x; x = acc; acc = a183;
  } goto *steps[*p++];
  at184: {
    u64 a184 = x; x = acc; acc = a184;
  } goto *steps[*p++];
  at185: {
    u64 a185 = x; x = acc; acc = a185;
  } goto *steps[*p++];
  at186: {
    u64 a186 = x; x = acc; acc = a186;
  } goto *steps[*p++];
  at187: {
    u64 a187 = x; x = acc; acc = a187;
  } goto *steps[*p++];
  at188: {
    u64 a188 = x; x = acc; acc = a188;
  } goto *steps[*p++];
  at189: {
    u64 a189 = x; x = acc; acc = a189;
  } goto *steps[*p++];
  at190: {
    u64 a190 = x; x = acc; acc = a190;
  } goto *steps[*p++];
  at191: {
    u64 a191 = x; x = acc; acc = a191;
  } goto *steps[*p++];
  at192: {
    u64 a192 = x; x = acc; acc = a192;
  } goto *steps[*p++];
  at193: {
    u64 a193 = x; x = acc; acc = a193;
  } goto *steps[*p++];
  at194: {
    u64 a194 = x; x = acc; acc = a194;
  } goto *steps[*p++];
  at195: {
    u64 a195 = x; x = acc; acc = a195;
  } goto *steps[*p++];
  at196: {
    u64 a196 = x; x = acc; acc = a196;
  } goto *steps[*p++];
  at197: {
    u64 a197 = x; x = acc; acc = a197;
  } goto *steps[*p++];
  at198: {
    u64 a198 = x; x = acc; acc = a198;
  } goto *steps[*p++];
  at199: {
    u64 a199 = x; x = acc; acc = a199;
  } goto *steps[*p++];
  at200: {
    u64 a200 = x; x = acc; acc = a200;
  } goto *steps[*p++];
  at201: {
    u64 a201 = x; x = acc; acc = a201;
  } goto *steps[*p++];
  at202: {
    u64 a202 = x; x = acc; acc = a202;
  } goto *steps[*p++];
  at203: {
    u64 a203 = x; x = acc; acc = a203;
  } goto *steps[*p++];
  at204: {
    u64 a204 = x; x = acc; acc = a204;
  } goto *steps[*p++];
  at205: {
    u64 a205 = x; x = acc; acc = a205;
  } goto *steps[*p++];
  at206: {
    u64 a206 = x; x = acc; acc = a206;
  } goto *steps[*p++];
  at207: {
    u64 a207 = x; x = acc; acc = a207;
  } goto *steps[*p++];
  at208: {
    u64 a208 = x; x = acc; acc = a208;
  } goto *steps[*p++];
  at209: {
    u64 a209 = x; x = acc; acc = a209;
  } goto *steps[*p++];
  at210: {
    u64 a210 = x; x = acc; acc = a210;
  } goto *steps[*p++];
  at211: {
    u64 a211 = x; x = acc; acc = a211;
  } goto *steps[*p++];
  at212: {
    u64 a212 = x; x = acc; acc = a212;
  } goto *steps[*p++];
  at213: {
    u64 a213 = x; x = acc; acc = a213;
  } goto *steps[*p++];
  at214: {
    u64 a214 = x; x = acc; acc = a214;
  } goto *steps[*p++];
  at215: {
    u64 a215 = x; x = acc; acc = a215;
  } goto *steps[*p++];
  at216: {
    u64 a216 = x; x = acc; acc = a216;
  } goto *steps[*p++];
  at217: {
    u64 a217 = x; x = acc; acc = a217;
  } goto *steps[*p++];
  at218: {
    u64 a218 = x; x = acc; acc = a218;
  } goto *steps[*p++];
  at219: {
    u64 a219 = x; x = acc; acc = a219;
  } goto *steps[*p++];
  at220: {
    u64 a220 = x; x = acc; acc = a220;
  } goto *steps[*p++];
  at221: {
    u64 a221 = x; x = acc; acc = a221;
  } goto *steps[*p++];
  at222: {
    u64 a222 = x; x = acc; acc = a222;
  } goto *steps[*p++];
  at223: {
    u64 a223 = x; x = acc; acc = a223;
  } goto *steps[*p++];
  at224: {
    u64 a224 = x; x = acc; acc = a224;
  } goto *steps[*p++];
  at225: {
    u64 a225 = x; x = acc; acc = a225;
  } goto *steps[*p++];
  at226: {
    u64 a226 = x; x = acc; acc = a226;
  } goto *steps[*p++];
  at227: {
    u64 a227 = x; x = acc; acc = a227;
  } goto *steps[*p++];
  at228: {
    u64 a228 = x; x = acc; acc = a228;
  } goto *steps[*p++];
  at229: {
    u64 a229 = x; x = acc; acc = a229;
  } goto *steps[*p++];
  at230: {
    u64 a230 = x; x = acc; acc = a230;
  } goto *steps[*p++];
  at231: {
    u64 a231 = x; x = acc; acc = a231;
  } goto *steps[*p++];
  at232: {
    u64 a232 = x; x = acc; acc = a232;
  } goto *steps[*p++];
  at233: {
    u64 a233 = x; x = acc; acc = a233;
  } goto *steps[*p++];
  at234: {
    u64 a234 = x; x = acc; acc = a234;
  } goto *steps[*p++];
  at235: {
    u64 a235 = x; x = acc; acc = a235;
  } goto *steps[*p++];
  at236: {
    u64 a236 = x; x = acc; acc = a236;
  } goto *steps[*p++];
  at237: {
    u64 a237 = x; x = acc; acc = a237;
  } goto *steps[*p++];
  at238: {
    u64 a238 = x; x = acc; acc = a238;
  } goto *steps[*p++];
  at239: {
    u64 a239 = x; x = acc; acc = a239;
  } goto *steps[*p++];
  at240: {
    u64 a240 = x; x = acc; acc = a240;
  } goto *steps[*p++];
  at241: {
    u64 a241 = x; x = acc; acc = a241;
  } goto *steps[*p++];
  at242: {
    u64 a242 = x; x = acc; acc = a242;
  } goto *steps[*p++];
  at243: {
    u64 a243 = x; x = acc; acc = a243;
  } goto *steps[*p++];
  at244: {
    u64 a244 = x; x = acc; acc = a244;
  } goto *steps[*p++];
  at245: {
    u64 a245 = x; x = acc; acc = a245;
  } goto *steps[*p++];
  at246: {
    u64 a246 = x; x = acc; acc = a246;
  } goto *steps[*p++];
  at247: {
    u64 a247 = x; x = acc; acc = a247;
  } goto *steps[*p++];
  at248: {
    u64 a248 = x; x = acc; acc = a248;
  } goto *steps[*p++];
  at249: {
    u64 a249 = x; x = acc; acc = a249;
  } goto *steps[*p++];
  at250: {
    u64 a250 = x; x = acc; acc = a250;
  } goto *steps[*p++];
  at251: {
    u64 a251 = x; x = acc; acc = a251;
  } goto *steps[*p++];
  at252: {
    u64 a252 = x; x = acc; acc = a252;
  } goto *steps[*p++];
  at253: {
    u64 a253 = x; x = acc; acc = a253;
  } goto *steps[*p++];
  at254: {
    u64 a254 = x; x = acc; acc = a254;
  } goto *steps[*p++];
  at255: {
    u64 a255 = x; x = acc; acc = a255;
  } goto *steps[*p++];
  at256: {
    u64 a256 = x; x = acc; acc = a256;
  } goto *steps[*p++];
  at257: {
    u64 a257 = x; x = acc; acc = a257;
  } goto *steps[*p++];
  at258: {
    u64 a258 = x; x = acc; acc = a258;
  } goto *steps[*p++];
  at259: {
    u64 a259 = x; x = acc; acc = a259;
  } goto *steps[*p++];
  at260: {
    u64 a260 = x; x = acc; acc = a260;
  } goto *steps[*p++];
  at261: {
    u64 a261 = x; x = acc; acc = a261;
  } goto *steps[*p++];
  at262: {
    u64 a262 = x; x = acc; acc = a262;
  } goto *steps[*p++];
  at263: {
    u64 a263 = x; x = acc; acc = a263;
  } goto *steps[*p++];
  at264: {
    u64 a264 = x; x = acc; acc = a264;
  } goto *steps[*p++];
  at265: {
    u64 a265 = x; x = acc; acc = a265;
  } goto *steps[*p++];
  at266: {
    u64 a266 = x; x = acc; acc = a266;
  } goto *steps[*p++];
  at267: {
    u64 a267 = x; x = acc; acc = a267;
  } goto *steps[*p++];
  at268: {
    u64 a268 = x; x = acc; acc = a268;
  } goto *steps[*p++];
  at269: {
    u64 a269 = x; x = acc; acc = a269;
  } goto *steps[*p++];
  at270: {
    u64 a270 = x; x = acc; acc = a270;
  } goto *steps[*p++];
  at271: {
    u64 a271 = x; x = acc; acc = a271;
  } goto *steps[*p++];
  at272: {
    u64 a272 = x; x = acc; acc = a272;
  } goto *steps[*p++];
  at273: {
    u64 a273 = x; x = acc; acc = a273;
  } goto *steps[*p++];
  at274: {
    u64 a274 = x; x = acc; acc = a274;
  } goto *steps[*p++];
  at275: {
    u64 a275 = x; x = acc; acc = a275;
  } goto *steps[*p++];
  at276: {
    u64 a276 = x; x = acc; acc = a276;
  } goto *steps[*p++];
  at277: {
    u64 a277 = x; x = acc; acc = a277;
  } goto *steps[*p++];
  at278: {
    u64 a278 = x; x = acc; acc = a278;
  } goto *steps[*p++];
  at279: {
    u64 a279 = x; x = acc; acc = a279;
  } goto *steps[*p++];
  at280: {
    u64 a280 = x; x = acc; acc = a280;
  } goto *steps[*p++];
  at281: {
    u64 a281 = x; x = acc; acc = a281;
  } goto *steps[*p++];
  at282: {
    u64 a282 = x; x = acc; acc = a282;
  } goto *steps[*p++];
  at283: {
    u64 a283 = x; x = acc; acc = a283;
  } goto *steps[*p++];
  at284: {
    u64 a284 = x; x = acc; acc = a284;
  } goto *steps[*p++];
  at285: {
    u64 a285 = x; x = acc; acc = a285;
  } goto *steps[*p++];
  at286: {
    u64 a286 = x; x = acc; acc = a286;
  } goto *steps[*p++];
  at287: {
    u64 a287 = x; x = acc; acc = a287;
  } goto *steps[*p++];
  at288: {
    u64 a288 = x; x = acc; acc = a288;
  } goto *steps[*p++];
  at289: {
    u64 a289 = x; x = acc; acc = a289;
  } goto *steps[*p++];
  at290: {
    u64 a290 = x; x = acc; acc = a290;
  } goto *steps[*p++];
  at291: {
    u64 a291 = x; x = acc; acc = a291;
  } goto *steps[*p++];
  at292: {
    u64 a292 = x; x = acc; acc = a292;
  } goto *steps[*p++];
  at293: {
    u64 a293 = x; x = acc; acc = a293;
  } goto *steps[*p++];
  at294: {
    u64 a294 = x; x = acc; acc = a294;
  } goto *steps[*p++];
  at295: {
    u64 a295 = x; x = acc; acc = a295;
  } goto *steps[*p++];
  at296: {
    u64 a296 = x; x = acc; acc = a296;
  } goto *steps[*p++];
  at297: {
    u64 a297 = x; x = acc; acc = a297;
  } goto *steps[*p++];
  at298: {
    u64 a298 = x; x = acc; acc = a298;
  } goto *steps[*p++];
  at299: {
    u64 a299 = x; x = acc; acc = a299;
  } goto *steps[*p++];
  at300: {
    u64 a300 = x; x = acc; acc = a300;
  } goto *steps[*p++];
  at301: {
    u64 a301 = x; x = acc; acc = a301;
  } goto *steps[*p++];
  at302: {
    u64 a302 = x; x = acc; acc = a302;
  } goto *steps[*p++];
  at303: {
    u64 a303 = x; x = acc; acc = a303;
  } goto *steps[*p++];
  at304: {
    u64 a304 = x; x = acc; acc = a304;
  } goto *steps[*p++];
  at305: {
    u64 a305 = x; x = acc; acc = a305;
  } goto *steps[*p++];
  at306: {
    u64 a306 = x; x = acc; acc = a306;
  } goto *steps[*p++];
  at307: {
    u64 a307 = x; x = acc; acc = a307;
  } goto *steps[*p++];
  at308: {
    u64 a308 = x; x = acc; acc = a308;
  } goto *steps[*p++];
  at309: {
    u64 a309 = x; x = acc; acc = a309;
  } goto *steps[*p++];
  at310: {
    u64 a310 = x; x = acc; acc = a310;
  } goto *steps[*p++];
  at311: {
    u64 a311 = x; x = acc; acc = a311;
  } goto *steps[*p++];
  at312: {
    u64 a312 = x; x = acc; acc = a312;
  } goto *steps[*p++];
  at313: {
    u64 a313 = x; x = acc; acc = a313;
  } goto *steps[*p++];
  at314: {
    u64 a314 = x; x = acc; acc = a314;
  } goto *steps[*p++];
  at315: {
    u64 a315 = x; x = acc; acc = a315;
  } goto *steps[*p++];
  at316: {
    u64 a316 = x; x = acc; acc = a316;
  } goto *steps[*p++];
  at317: {
    u64 a317 = x; x = acc; acc = a317;
  } goto *steps[*p++];
  at318: {
    u64 a318 = x; x = acc; acc = a318;
  } goto *steps[*p++];
  at319: {
    u64 a319 = x; x = acc; acc = a319;
  } goto *steps[*p++];
  at320: {
    u64 a320 = x; x = acc; acc = a320;
  } goto *steps[*p++];
  at321: {
    u64 a321 = x; x = acc; acc = a321;
  } goto *steps[*p++];
  at322: {
    u64 a322 = x; x = acc; acc = a322;
  } goto *steps[*p++];
  at323: {
    u64 a323 = x; x = acc; acc = a323;
  } goto *steps[*p++];
  at324: {
    u64 a324 = x; x = acc; acc = a324;
  } goto *steps[*p++];
  at325: {
    u64 a325 = x; x = acc; acc = a325;
  } goto *steps[*p++];
  at326: {
    u64 a326 = x; x = acc; acc = a326;
  } goto *steps[*p++];
  at327: {
    u64 a327 = x; x = acc; acc = a327;
  } goto *steps[*p++];
  at328: {
    u64 a328 = x; x = acc; acc = a328;
  } goto *steps[*p++];
  at329: {
    u64 a329 = x; x = acc; acc = a329;
  } goto *steps[*p++];
  at330: {
    u64 a330 = x; x = acc; acc = a330;
  } goto *steps[*p++];
  at331: {
    u64 a331 = x; x = acc; acc = a331;
  } goto *steps[*p++];
  at332: {
    u64 a332 = x; x = acc; acc = a332;
  } goto *steps[*p++];
  at333: {
    u64 a333 = x; x = acc; acc = a333;
  } goto *steps[*p++];
  at334: {
    u64 a334 = x; x = acc; acc = a334;
  } goto *steps[*p++];
  at335: {
    u64 a335 = x; x = acc; acc = a335;
  } goto *steps[*p++];
  at336: {
    u64 a336 = x; x = acc; acc = a336;
  } goto *steps[*p++];
  at337: {
    u64 a337 = x; x = acc; acc = a337;
  } goto *steps[*p++];
  at338: {
    u64 a338 = x; x = acc; acc = a338;
  } goto *steps[*p++];
  at339: {
    u64 a339 = x; x = acc; acc = a339;
  } goto *steps[*p++];
  at340: {
    u64 a340 = x; x = acc; acc = a340;
  } goto *steps[*p++];
  at341: {
    u64 a341 = x; x = acc; acc = a341;
  } goto *steps[*p++];
  at342: {
    u64 a342 = x; x = acc; acc = a342;
  } goto *steps[*p++];
  at343: {
    u64 a343 = x; x = acc; acc = a343;
  } goto *steps[*p++];
  at344: {
    u64 a344 = x; x = acc; acc = a344;
  } goto *steps[*p++];
  at345: {
    u64 a345 = x; x = acc; acc = a345;
  } goto *steps[*p++];
  at346: {
    u64 a346 = x; x = acc; acc = a346;
  } goto *steps[*p++];
  at347: {
    u64 a347 = x; x = acc; acc = a347;
  } goto *steps[*p++];
  at348: {
    u64 a348 = x; x = acc; acc = a348;
  } goto *steps[*p++];
  at349: {
    u64 a349 = x; x = acc; acc = a349;
  } goto *steps[*p++];
  at350: {
    u64 a350 = x; x = acc; acc = a350;
  } goto *steps[*p++];
  at351: {
    u64 a351 = x; x = acc; acc = a351;
  } goto *steps[*p++];
  at352: {
    u64 a352 = x; x = acc; acc = a352;
  } goto *steps[*p++];
  at353: {
    u64 a353 = x; x = acc; acc = a353;
  } goto *steps[*p++];
  at354: {
    u64 a354 = x; x = acc; acc = a354;
  } goto *steps[*p++];
  at355: {
    u64 a355 = x; x = acc; acc = a355;
  } goto *steps[*p++];
  at356: {
    u64 a356 = x; x = acc; acc = a356;
  } goto *steps[*p++];
  at357: {
    u64 a357 = x; x = acc; acc = a357;
  } goto *steps[*p++];
  at358: {
    u64 a358 = x; x = acc; acc = a358;
  } goto *steps[*p++];
  at359: {
    u64 a359 = x; x = acc; acc = a359;
  } goto *steps[*p++];
  at360: {
    u64 a360 = x; x = acc; acc = a360;
  } goto *steps[*p++];
  at361: {
    u64 a361 = x; x = acc; acc = a361;
  } goto *steps[*p++];
  at362: {
    u64 a362 = x; x = acc; acc = a362;
  } goto *steps[*p++];
  at363: {
    u64 a363 = x; x = acc; acc = a363;
  } goto *steps[*p++];
  at364: {
    u64 a364 = x; x = acc; acc = a364;
  } goto *steps[*p++];
  at365: {
    u64 a365 = x; x = acc; acc = a365;
  } goto *steps[*p++];
  at366: {
    u64 a366 = x; x = acc; acc = a366;
  } goto *steps[*p++];
  at367: {
    u64 a367 = x; x = acc; acc = a367;
  } goto *steps[*p++];
  at368: {
    u64 a368 = x; x = acc; acc = a368;
  } goto *steps[*p++];
  at369: {
    u64 a369 = x; x = acc; acc = a369;
  } goto *steps[*p++];
  at370: {
    u64 a370 = x; x = acc; acc = a370;
  } goto *steps[*p++];
  at371: {
    u64 a371 = x; x = acc; acc = a371;
  } goto *steps[*p++];
  at372: {
    u64 a372 = x; x = acc; acc = a372;
  } goto *steps[*p++];
  at373: {
    u64 a373 = x; x = acc; acc = a373;
  } goto *steps[*p++];
  at374: {
    u64 a374 = x; x = acc; acc = a374;
  } goto *steps[*p++];
  at375: {
    u64 a375 = x; x = acc; acc = a375;
  } goto *steps[*p++];
  at376: {
    u64 a376 = x; x = acc; acc = a376;
  } goto *steps[*p++];
  at377: {
    u64 a377 = x; x = acc; acc = a377;
  } goto *steps[*p++];
  at378: {
    u64 a378 = x; x = acc; acc = a378;
  } goto *steps[*p++];
  at379: {
    u64 a379 = x; x = acc; acc = a379;
  } goto *steps[*p++];
  at380: {
    u64 a380 = x; x = acc; acc = a380;
  } goto *steps[*p++];
  at381: {
    u64 a381 = x; x = acc; acc = a381;
  } goto *steps[*p++];
  at382: {
    u64 a382 = x; x = acc; acc = a382;
  } goto *steps[*p++];
  at383: {
    u64 a383 = x; x = acc; acc = a383;
  } goto *steps[*p++];
  at384: {
    u64 a384 = x; x = acc; acc = a384;
  } goto *steps[*p++];
  at385: {
    u64 a385 = x; x = acc; acc = a385;
  } goto *steps[*p++];
  at386: {
    u64 a386 = x; x = acc; acc = a386;
  } goto *steps[*p++];
  at387: {
    u64 a387 = x; x = acc; acc = a387;
  } goto *steps[*p++];
  at388: {
    u64 a388 = x; x = acc; acc = a388;
  } goto *steps[*p++];
  at389: {
    u64 a389 = x; x = acc; acc = a389;
  } goto *steps[*p++];
  at390: {
    u64 a390 = x; x = acc; acc = a390;
  } goto *steps[*p++];
  at391: {
    u64 a391 = x; x = acc; acc = a391;
  } goto *steps[*p++];
  at392: {
    u64 a392 = x; x = acc; acc = a392;
  } goto *steps[*p++];
  at393: {
    u64 a393 = x; x = acc; acc = a393;
  } goto *steps[*p++];
  at394: {
    u64 a394 = x; x = acc; acc = a394;
  } goto *steps[*p++];
  at395: {
    u64 a395 = x; x = acc; acc = a395;
  } goto *steps[*p++];
  at396: {
    u64 a396 = x; x = acc; acc = a396;
  } goto *steps[*p++];
  at397: {
    u64 a397 = x; x = acc; acc = a397;
  } goto *steps[*p++];
  at398: {
    u64 a398 = x; x = acc; acc = a398;
  } goto *steps[*p++];
  at399: {
    u64 a399 = x; x = acc; acc = a399;
  } goto *steps[*p++];
  at400: {
    u64 a400 = x; x = acc; acc = a400;
  } goto *steps[*p++];
  at401: {
    u64 a401 = x; x = acc; acc = a401;
  } goto *steps[*p++];
  at402: {
    u64 a402 = x; x = acc; acc = a402;
  } goto *steps[*p++];
  at403: {
    u64 a403 = x; x = acc; acc = a403;
  } goto *steps[*p++];
  at404: {
    u64 a404 = x; x = acc; acc = a404;
  } goto *steps[*p++];
  at405: {
    u64 a405 = x; x = acc; acc = a405;
  } goto *steps[*p++];
  at406: {
    u64 a406 = x; x = acc; acc = a406;
  } goto *steps[*p++];
  at407: {
    u64 a407 = x; x = acc; acc = a407;
  } goto *steps[*p++];
  at408: {
    u64 a408 = x; x = acc; acc = a408;
  } goto *steps[*p++];
  at409: {
    u64 a409 = x; x = acc; acc = a409;
  } goto *steps[*p++];
  at410: {
    u64 a410 = x; x = acc; acc = a410;
  } goto *steps[*p++];
  at411: {
    u64 a411 = x; x = acc; acc = a411;
  } goto *steps[*p++];
  at412: {
    u64 a412 = x; x = acc; acc = a412;
  } goto *steps[*p++];
  at413: {
    u64 a413 = x; x = acc; acc = a413;
  } goto *steps[*p++];
  at414: {
    u64 a414 = x; x = acc; acc = a414;
  } goto *steps[*p++];
  at415: {
    u64 a415 = x; x = acc; acc = a415;
  } goto *steps[*p++];
  at416: {
    u64 a416 = x; x = acc; acc = a416;
  } goto *steps[*p++];
  at417: {
    u64 a417 = x; x = acc; acc = a417;
  } goto *steps[*p++];
  at418: {
    u64 a418 = x; x = acc; acc = a418;
  } goto *steps[*p++];
  at419: {
    u64 a419 = x; x = acc; acc = a419;
  } goto *steps[*p++];
  at420: {
    u64 a420 = x; x = acc; acc = a420;
  } goto *steps[*p++];
  at421: {
    u64 a421 = x; x = acc; acc = a421;
  } goto *steps[*p++];
  at422: {
    u64 a422 = x; x = acc; acc = a422;
  } goto *steps[*p++];
  at423: {
    u64 a423 = x; x = acc; acc = a423;
  } goto *steps[*p++];
  at424: {
    u64 a424 = x; x = acc; acc = a424;
  } goto *steps[*p++];
  at425: {
    u64 a425 = x; x = acc; acc = a425;
  } goto *steps[*p++];
  at426: {
    u64 a426 = x; x = acc; acc = a426;
  } goto *steps[*p++];
  at427: {
    u64 a427 = x; x = acc; acc = a427;
  } goto *steps[*p++];
  at428: {
    u64 a428 = x; x = acc; acc = a428;
  } goto *steps[*p++];
  at429: {
    u64 a429 = x; x = acc; acc = a429;
  } goto *steps[*p++];
  at430: {
    u64 a430 = x; x = acc; acc = a430;
  } goto *steps[*p++];
  at431: {
    u64 a431 = x; x = acc; acc = a431;
  } goto *steps[*p++];
  at432: {
    u64 a432 = x; x = acc; acc = a432;
  } goto *steps[*p++];
  at433: {
    u64 a433 = x; x = acc; acc = a433;
  } goto *steps[*p++];
  at434: {
    u64 a434 = x; x = acc; acc = a434;
  } goto *steps[*p++];
  at435: {
    u64 a435 = x; x = acc; acc = a435;
  } goto *steps[*p++];
  at436: {
    u64 a436 = x; x = acc; acc = a436;
  } goto *steps[*p++];
  at437: {
    u64 a437 = x; x = acc; acc = a437;
  } goto *steps[*p++];
  at438: {
    u64 a438 = x; x = acc; acc = a438;
  } goto *steps[*p++];
  at439: {
    u64 a439 = x; x = acc; acc = a439;
  } goto *steps[*p++];
  at440: {
    u64 a440 = x; x = acc; acc = a440;
  } goto *steps[*p++];
  at441: {
    u64 a441 = x; x = acc; acc = a441;
  } goto *steps[*p++];
  at442: {
    u64 a442 = x; x = acc; acc = a442;
  } goto *steps[*p++];
  at443: {
    u64 a443 = x; x = acc; acc = a443;
  } goto *steps[*p++];
  at444: {
    u64 a444 = x; x = acc; acc = a444;
  } goto *steps[*p++];
  at445: {
    u64 a445 = x; x = acc; acc = a445;
  } goto *steps[*p++];
  at446: {
    u64 a446 = x; x = acc; acc = a446;
  } goto *steps[*p++];
  at447: {
    u64 a447 = x; x = acc; acc = a447;
  } goto *steps[*p++];
  at448: {
    u64 a448 = x; x = acc; acc = a448;
  } goto *steps[*p++];
  at449: {
    u64 a449 = x; x = acc; acc = a449;
  } goto *steps[*p++];
  at450: {
    u64 a450 = x; x = acc; acc = a450;
  } goto *steps[*p++];
  at451: {
    u64 a451 = x; x = acc; acc = a451;
  } goto *steps[*p++];
  at452: {
    u64 a452 = x; x = acc; acc = a452;
  } goto *steps[*p++];
  at453: {
    u64 a453 = x; x = acc; acc = a453;
  } goto *steps[*p++];
  at454: {
    u64 a454 = x; x = acc; acc = a454;
  } goto *steps[*p++];
  at455: {
    u64 a455 = x; x = acc; acc = a455;
  } goto *steps[*p++];
  at456: {
    u64 a456 = x; x = acc; acc = a456;
  } goto *steps[*p++];
  at457: {
    u64 a457 = x; x = acc; acc = a457;
  } goto *steps[*p++];
  at458: {
    u64 a458 = x; x = acc; acc = a458;
  } goto *steps[*p++];
  at459: {
    u64 a459 = x; x = acc; acc = a459;
  } goto *steps[*p++];
  at460: {
    u64 a460 = x; x = acc; acc = a460;
  } goto *steps[*p++];
  at461: {
    u64 a461 = x; x = acc; acc = a461;
  } goto *steps[*p++];
  at462: {
    u64 a462 = x; x = acc; acc = a462;
  } goto *steps[*p++];
  at463: {
    u64 a463 = x; x = acc; acc = a463;
  } goto *steps[*p++];
  at464: {
    u64 a464 = x; x = acc; acc = a464;
  } goto *steps[*p++];
  at465: {
    u64 a465 = x; x = acc; acc = a465;
  } goto *steps[*p++];
  at466: {
    u64 a466 = x; x = acc; acc = a466;
  } goto *steps[*p++];
  at467: {
    u64 a467 = x; x = acc; acc = a467;
  } goto *steps[*p++];
  at468: {
    u64 a468 = x; x = acc; acc = a468;
  } goto *steps[*p++];
  at469: {
    u64 a469 = x; x = acc; acc = a469;
  } goto *steps[*p++];
  at470: {
    u64 a470 = x; x = acc; acc = a470;
  } goto *steps[*p++];
  at471: {
    u64 a471 = x; x = acc; acc = a471;
  } goto *steps[*p++];
  at472: {
    u64 a472 = x; x = acc; acc = a472;
  } goto *steps[*p++];
  at473: {
    u64 a473 = x; x = acc; acc = a473;
  } goto *steps[*p++];
  at474: {
    u64 a474 = x; x = acc; acc = a474;
  } goto *steps[*p++];
  at475: {
    u64 a475 = x; x = acc; acc = a475;
  } goto *steps[*p++];
  at476: {
    u64 a476 = x; x = acc; acc = a476;
  } goto *steps[*p++];
  at477: {
    u64 a477 = x; x = acc; acc = a477;
  } goto *steps[*p++];
  at478: {
    u64 a478 = x; x = acc; acc = a478;
  } goto *steps[*p++];
  at479: {
    u64 a479 = x; x = acc; acc = a479;
  } goto *steps[*p++];
  at480: {
    u64 a480 = x; x = acc; acc = a480;
  } goto *steps[*p++];
  at481: {
    u64 a481 = x; x = acc; acc = a481;
  } goto *steps[*p++];
  at482: {
    u64 a482 = x; x = acc; acc = a482;
  } goto *steps[*p++];
  at483: {
    u64 a483 = x; x = acc; acc = a483;
  } goto *steps[*p++];
  at484: {
    u64 a484 = x; x = acc; acc = a484;
  } goto *steps[*p++];
  at485: {
    u64 a485 = x; x = acc; acc = a485;
  } goto *steps[*p++];
  at486: {
    u64 a486 = x; x = acc; acc = a486;
  } goto *steps[*p++];
  at487: {
    u64 a487 = x; x = acc; acc = a487;
  } goto *steps[*p++];
  at488: {
    u64 a488 = x; x = acc; acc = a488;
  } goto *steps[*p++];
  at489: {
    u64 a489 = x; x = acc; acc = a489;
  } goto *steps[*p++];
  at490: {
    u64 a490 = x; x = acc; acc = a490;
  } goto *steps[*p++];
  at491: {
    u64 a491 = x; x = acc; acc = a491;
  } goto *steps[*p++];
  at492: {
    u64 a492 = x; x = acc; acc = a492;
  } goto *steps[*p++];
  at493: {
    u64 a493 = x; x = acc; acc = a493;
  } goto *steps[*p++];
  at494: {
    u64 a494 = x; x = acc; acc = a494;
  } goto *steps[*p++];
  at495: {
    u64 a495 = x; x = acc; acc = a495;
  } goto *steps[*p++];
  at496: {
    u64 a496 = x; x = acc; acc = a496;
  } goto *steps[*p++];
  at497: {
    u64 a497 = x; x = acc; acc = a497;
  } goto *steps[*p++];
  at498: {
    u64 a498 = x; x = acc; acc = a498;
  } goto *steps[*p++];
  at499: {
    u64 a499 = x; x = acc; acc = a499;
  } goto *steps[*p++];
  at500: {
    u64 a500 = x; x = acc; acc = a500;
  } goto *steps[*p++];
  at501: {
    u64 a501 = x; x = acc; acc = a501;
  } goto *steps[*p++];
  at502: {
    u64 a502 = x; x = acc; acc = a502;
  } goto *steps[*p++];
  at503: {
    u64 a503 = x; x = acc; acc = a503;
  } goto *steps[*p++];
  at504: {
    u64 a504 = x; x = acc; acc = a504;
  } goto *steps[*p++];
  at505: {
    u64 a505 = x; x = acc; acc = a505;
  } goto *steps[*p++];
  at506: {
    u64 a506 = x; x = acc; acc = a506;
  } goto *steps[*p++];
  at507: {
    u64 a507 = x; x = acc; acc = a507;
  } goto *steps[*p++];
  at508: {
    u64 a508 = x; x = acc; acc = a508;
  } goto *steps[*p++];
  at509: {
    u64 a509 = x; x = acc; acc = a509;
  } goto *steps[*p++];
  at510: {
    u64 a510 = x; x = acc; acc = a510;
  } goto *steps[*p++];
  at511: {
    u64 a511 = x; x = acc; acc = a511;
  } goto *steps[*p++];
  at512: {
    u64 a512 = x; x = acc; acc = a512;
  } goto *steps[*p++];
  at513: {
    u64 a513 = x; x = acc; acc = a513;
  } goto *steps[*p++];
  at514: {
    u64 a514 = x; x = acc; acc = a514;
  } goto *steps[*p++];
  at515: {
    u64 a515 = x; x = acc; acc = a515;
  } goto *steps[*p++];
  at516: {
    u64 a516 = x; x = acc; acc = a516;
  } goto *steps[*p++];
  at517: {
    u64 a517 = x; x = acc; acc = a517;
  } goto *steps[*p++];
  at518: {
    u64 a518 = x; x = acc; acc = a518;
  } goto *steps[*p++];
  at519: {
    u64 a519 = x; x = acc; acc = a519;
  } goto *steps[*p++];
  at520: {
    u64 a520 = x; x = acc; acc = a520;
  } goto *steps[*p++];
  at521: {
    u64 a521 = x; x = acc; acc = a521;
  } goto *steps[*p++];
  at522: {
    u64 a522 = x; x = acc; acc = a522;
  } goto *steps[*p++];
  at523: {
    u64 a523 = x; x = acc; acc = a523;
  } goto *steps[*p++];
  at524: {
    u64 a524 = x; x = acc; acc = a524;
  } goto *steps[*p++];
  at525: {
    u64 a525 = x; x = acc; acc = a525;
  } goto *steps[*p++];
  at526: {
    u64 a526 = x; x = acc; acc = a526;
  } goto *steps[*p++];
  at527: {
    u64 a527 = x; x = acc; acc = a527;
  } goto *steps[*p++];
  at528: {
    u64 a528 = x; x = acc; acc = a528;
  } goto *steps[*p++];
  at529: {
    u64 a529 = x; x = acc; acc = a529;
  } goto *steps[*p++];
  at530: {
    u64 a530 = x; x = acc; acc = a530;
  } goto *steps[*p++];
  at531: {
    u64 a531 = x; x = acc; acc = a531;
  } goto *steps[*p++];
  at532: {
    u64 a532 = x; x = acc; acc = a532;
  } goto *steps[*p++];
  at533: {
    u64 a533 = x; x = acc; acc = a533;
  } goto *steps[*p++];
  at534: {
    u64 a534 = x; x = acc; acc = a534;
  } goto *steps[*p++];
  at535: {
    u64 a535 = x; x = acc; acc = a535;
  } goto *steps[*p++];
  at536: {
    u64 a536 = x; x = acc; acc = a536;
  } goto *steps[*p++];
  at537: {
    u64 a537 = x; x = acc; acc = a537;
  } goto *steps[*p++];
  at538: {
    u64 a538 = x; x = acc; acc = a538;
  } goto *steps[*p++];
  at539: {
    u64 a539 = x; x = acc; acc = a539;
  } goto *steps[*p++];
  at540: {
    u64 a540 = x; x = acc; acc = a540;
  } goto *steps[*p++];
  at541: {
    u64 a541 = x; x = acc; acc = a541;
  } goto *steps[*p++];
  at542: {
    u64 a542 = x; x = acc; acc = a542;
  } goto *steps[*p++];
  at543: {
    u64 a543 = x; x = acc; acc = a543;
  } goto *steps[*p++];
  at544: {
    u64 a544 = x; x = acc; acc = a544;
  } goto *steps[*p++];
  at545: {
    u64 a545 = x; x = acc; acc = a545;
  } goto *steps[*p++];
  at546: {
    u64 a546 = x; x = acc; acc = a546;
  } goto *steps[*p++];
  at547: {
    u64 a547 = x; x = acc; acc = a547;
  } goto *steps[*p++];
  at548: {
    u64 a548 = x; x = acc; acc = a548;
  } goto *steps[*p++];
  at549: {
    u64 a549 = x; x = acc; acc = a549;
  } goto *steps[*p++];
  at550: {
    u64 a550 = x; x = acc; acc = a550;
  } goto *steps[*p++];
  at551: {
    u64 a551 = x; x = acc; acc = a551;
  } goto *steps[*p++];
  at552: {
    u64 a552 = x; x = acc; acc = a552;
  } goto *steps[*p++];
  at553: {
    u64 a553 = x; x = acc; acc = a553;
  } goto *steps[*p++];
  at554: {
    u64 a554 = x; x = acc; acc = a554;
  } goto *steps[*p++];
  at555: {
    u64 a555 = x; x = acc; acc = a555;
  } goto *steps[*p++];
  at556: {
    u64 a556 = x; x = acc; acc = a556;
  } goto *steps[*p++];
  at557: {
    u64 a557 = x; x = acc; acc = a557;
  } goto *steps[*p++];
  at558: {
    u64 a558 = x; x = acc; acc = a558;
  } goto *steps[*p++];
  at559: {
    u64 a559 = x; x = acc; acc = a559;
  } goto *steps[*p++];
  at560: {
    u64 a560 = x; x = acc; acc = a560;
  } goto *steps[*p++];
  at561: {
    u64 a561 = x; x = acc; acc = a561;
  } goto *steps[*p++];
  at562: {
    u64 a562 = x; x = acc; acc = a562;
  } goto *steps[*p++];
  at563: {
    u64 a563 = x; x = acc; acc = a563;
  } goto *steps[*p++];
  at564: {
    u64 a564 = x; x = acc; acc = a564;
  } goto *steps[*p++];
  at565: {
    u64 a565 = x; x = acc; acc = a565;
  } goto *steps[*p++];
  at566: {
    u64 a566 = x; x = acc; acc = a566;
  } goto *steps[*p++];
  at567: {
    u64 a567 = x; x = acc; acc = a567;
  } goto *steps[*p++];
  at568: {
    u64 a568 = x; x = acc; acc = a568;
  } goto *steps[*p++];
  at569: {
    u64 a569 = x; x = acc; acc = a569;
  } goto *steps[*p++];
  at570: {
    u64 a570 = x; x = acc; acc = a570;
  } goto *steps[*p++];
  at571: {
    u64 a571 = x; x = acc; acc = a571;
  } goto *steps[*p++];
  at572: {
    u64 a572 = x; x = acc; acc = a572;
  } goto *steps[*p++];
  at573: {
    u64 a573 = x; x = acc; acc = a573;
  } goto *steps[*p++];
  at574: {
    u64 a574 = x; x = acc; acc = a574;
  } goto *steps[*p++];
  at575: {
    u64 a575 = x; x = acc; acc = a575;
  } goto *steps[*p++];
  at576: {
    u64 a576 = x; x = acc; acc = a576;
  } goto *steps[*p++];
  at577: {
    u64 a577 = x; x = acc; acc = a577;
  } goto *steps[*p++];
  at578: {
    u64 a578 = x; x = acc; acc = a578;
  } goto *steps[*p++];
  at579: {
    u64 a579 = x; x = acc; acc = a579;
  } goto *steps[*p++];
  at580: {
    u64 a580 = x; x = acc; acc = a580;
  } goto *steps[*p++];
  at581: {
    u64 a581 = x; x = acc; acc = a581;
  } goto *steps[*p++];
  at582: {
    u64 a582 = x; x = acc; acc = a582;
  } goto *steps[*p++];
  at583: {
    u64 a583 = x; x = acc; acc = a583;
  } goto *steps[*p++];
  at584: {
    u64 a584 = x; x = acc; acc = a584;
  } goto *steps[*p++];
  at585: {
    u64 a585 = x; x = acc; acc = a585;
  } goto *steps[*p++];
  at586: {
    u64 a586 = x; x = acc; acc = a586;
  } goto *steps[*p++];
  at587: {
    u64 a587 = x; x = acc; acc = a587;
  } goto *steps[*p++];
  at588: {
    u64 a588 = x; x = acc; acc = a588;
  } goto *steps[*p++];
  at589: {
    u64 a589 = x; x = acc; acc = a589;
  } goto *steps[*p++];
  at590: {
    u64 a590 = x; x = acc; acc = a590;
  } goto *steps[*p++];
  at591: {
    u64 a591 = x; x = acc; acc = a591;
  } goto *steps[*p++];
  at592: {
    u64 a592 = x; x = acc; acc = a592;
  } goto *steps[*p++];
  at593: {
    u64 a593 = x; x = acc; acc = a593;
  } goto *steps[*p++];
  at594: {
    u64 a594 = x; x = acc; acc = a594;
  } goto *steps[*p++];
  at595: {
    u64 a595 = x; x = acc; acc = a595;
  } goto *steps[*p++];
  at596: {
    u64 a596 = x; x = acc; acc = a596;
  } goto *steps[*p++];
  at597: {
    u64 a597 = x; x = acc; acc = a597;
  } goto *steps[*p++];
  at598: {
    u64 a598 = x; x = acc; acc = a598;
  } goto *steps[*p++];
  at599: {
    u64 a599 = x; x = acc; acc = a599;
  } goto *steps[*p++];
  at600: {
    u64 a600 = x; x = acc; acc = a600;
  } goto *steps[*p++];
  at601: {
    u64 a601 = x; x = acc; acc = a601;
  } goto *steps[*p++];
  at602: {
    u64 a602 = x; x = acc; acc = a602;
  } goto *steps[*p++];
  at603: {
    u64 a603 = x; x = acc; acc = a603;
  } goto *steps[*p++];
  at604: {
    u64 a604 = x; x = acc; acc = a604;
  } goto *steps[*p++];
  at605: {
    u64 a605 = x; x = acc; acc = a605;
  } goto *steps[*p++];
  at606: {
    u64 a606 = x; x = acc; acc = a606;
  } goto *steps[*p++];
  at607: {
    u64 a607 = x; x = acc; acc = a607;
  } goto *steps[*p++];
  at608: {
    u64 a608 = x; x = acc; acc = a608;
  } goto *steps[*p++];
  at609: {
    u64 a609 = x; x = acc; acc = a609;
  } goto *steps[*p++];
  at610: {
    u64 a610 = x; x = acc; acc = a610;
  } goto *steps[*p++];
  at611: {
    u64 a611 = x; x = acc; acc = a611;
  } goto *steps[*p++];
  at612: {
    u64 a612 = x; x = acc; acc = a612;
  } goto *steps[*p++];
  at613: {
    u64 a613 = x; x = acc; acc = a613;
  } goto *steps[*p++];
  at614: {
    u64 a614 = x; x = acc; acc = a614;
  } goto *steps[*p++];
  at615: {
    u64 a615 = x; x = acc; acc = a615;
  } goto *steps[*p++];
  at616: {
    u64 a616 = x; x = acc; acc = a616;
  } goto *steps[*p++];
  at617: {
    u64 a617 = x; x = acc; acc = a617;
  } goto *steps[*p++];
  at618: {
    u64 a618 = x; x = acc; acc = a618;
  } goto *steps[*p++];
  at619: {
    u64 a619 = x; x = acc; acc = a619;
  } goto *steps[*p++];
  at620: {
    u64 a620 = x; x = acc; acc = a620;
  } goto *steps[*p++];
  at621: {
    u64 a621 = x; x = acc; acc = a621;
  } goto *steps[*p++];
  at622: {
    u64 a622 = x; x = acc; acc = a622;
  } goto *steps[*p++];
  at623: {
    u64 a623 = x; x = acc; acc = a623;
  } goto *steps[*p++];
  at624: {
    u64 a624 = x; x = acc; acc = a624;
  } goto *steps[*p++];
  at625: {
    u64 a625 = x; x = acc; acc = a625;
  } goto *steps[*p++];
  at626: {
    u64 a626 = x; x = acc; acc = a626;
  } goto *steps[*p++];
  at627: {
    u64 a627 = x; x = acc; acc = a627;
  } goto *steps[*p++];
  at628: {
    u64 a628 = x; x = acc; acc = a628;
  } goto *steps[*p++];
  at629: {
    u64 a629 = x; x = acc; acc = a629;
  } goto *steps[*p++];
  at630: {
    u64 a630 = x; x = acc; acc = a630;
  } goto *steps[*p++];
  at631: {
    u64 a631 = x; x = acc; acc = a631;
  } goto *steps[*p++];
  at632: {
    u64 a632 = x; x = acc; acc = a632;
  } goto *steps[*p++];
  at633: {
    u64 a633 = x; x = acc; acc = a633;
  } goto *steps[*p++];
  at634: {
    u64 a634 = x; x = acc; acc = a634;
  } goto *steps[*p++];
  at635: {
    u64 a635 = x; x = acc; acc = a635;
  } goto *steps[*p++];
  at636: {
    u64 a636 = x; x = acc; acc = a636;
  } goto *steps[*p++];
  at637: {
    u64 a637 = x; x = acc; acc = a637;
  } goto *steps[*p++];
  at638: {
    u64 a638 = x; x = acc; acc = a638;
  } goto *steps[*p++];
  at639: {
    u64 a639 = x; x = acc; acc = a639;
  } goto *steps[*p++];
  at640: {
    u64 a640 = x; x = acc; acc = a640;
  } goto *steps[*p++];
  at641: {
    u64 a641 = x; x = acc; acc = a641;
  } goto *steps[*p++];
  at642: {
    u64 a642 = x; x = acc; acc = a642;
  } goto *steps[*p++];
  at643: {
    u64 a643 = x; x = acc; acc = a643;
  } goto *steps[*p++];
  at644: {
    u64 a644 = x; x = acc; acc = a644;
  } goto *steps[*p++];
  at645: {
    u64 a645 = x; x = acc; acc = a645;
  } goto *steps[*p++];
  at646: {
    u64 a646 = x; x = acc; acc = a646;
  } goto *steps[*p++];
  at647: {
    u64 a647 = x; x = acc; acc = a647;
  } goto *steps[*p++];
  at648: {
    u64 a648 = x; x = acc; acc = a648;
  } goto *steps[*p++];
  at649: {
    u64 a649 = x; x = acc; acc = a649;
  } goto *steps[*p++];
  at650: {
    u64 a650 = x; x = acc; acc = a650;
  } goto *steps[*p++];
  at651: {
    u64 a651 = x; x = acc; acc = a651;
  } goto *steps[*p++];
  at652: {
    u64 a652 = x; x = acc; acc = a652;
  } goto *steps[*p++];
  at653: {
    u64 a653 = x; x = acc; acc = a653;
  } goto *steps[*p++];
  at654: {
    u64 a654 = x; x = acc; acc = a654;
  } goto *steps[*p++];
  at655: {
    u64 a655 = x; x = acc; acc = a655;
  } goto *steps[*p++];
  at656: {
    u64 a656 = x; x = acc; acc = a656;
  } goto *steps[*p++];
  at657: {
    u64 a657 = x; x = acc; acc = a657;
  } goto *steps[*p++];
  at658: {
    u64 a658 = x; x = acc; acc = a658;
  } goto *steps[*p++];
  at659: {
    u64 a659 = x; x = acc; acc = a659;
  } goto *steps[*p++];
  at660: {
    u64 a660 = x; x = acc; acc = a660;
  } goto *steps[*p++];
  at661: {
    u64 a661 = x; x = acc; acc = a661;
  } goto *steps[*p++];
  at662: {
    u64 a662 = x; x = acc; acc = a662;
  } goto *steps[*p++];
  at663: {
    u64 a663 = x; x = acc; acc = a663;
  } goto *steps[*p++];
  at664: {
    u64 a664 = x; x = acc; acc = a664;
  } goto *steps[*p++];
  at665: {
    u64 a665 = x; x = acc; acc = a665;
  } goto *steps[*p++];
  at666: {
    u64 a666 = x; x = acc; acc = a666;
  } goto *steps[*p++];
  at667: {
    u64 a667 = x; x = acc; acc = a667;
  } goto *steps[*p++];
  at668: {
    u64 a668 = x; x = acc; acc = a668;
  } goto *steps[*p++];
  at669: {
    u64 a669 = x; x = acc; acc = a669;
  } goto *steps[*p++];
  at670: {
    u64 a670 = x; x = acc; acc = a670;
  } goto *steps[*p++];
  at671: {
    u64 a671 = x; x = acc; acc = a671;
  } goto *steps[*p++];
  at672: {
    u64 a672 = x; x = acc; acc = a672;
  } goto *steps[*p++];
  at673: {
    u64 a673 = x; x = acc; acc = a673;
  } goto *steps[*p++];
  at674: {
    u64 a674 = x; x = acc; acc = a674;
  } goto *steps[*p++];
  at675: {
    u64 a675 = x; x = acc; acc = a675;
  } goto *steps[*p++];
  at676: {
    u64 a676 = x; x = acc; acc = a676;
  } goto *steps[*p++];
  at677: {
    u64 a677 = x; x = acc; acc = a677;
  } goto *steps[*p++];
  at678: {
    u64 a678 = x; x = acc; acc = a678;
  } goto *steps[*p++];
  at679: {
    u64 a679 = x; x = acc; acc = a679;
  } goto *steps[*p++];
  at680: {
    u64 a680 = x; x = acc; acc = a680;
  } goto *steps[*p++];
  at681: {
    u64 a681 = x; x = acc; acc = a681;
  } goto *steps[*p++];
  at682: {
    u64 a682 = x; x = acc; acc = a682;
  } goto *steps[*p++];
  at683: {
    u64 a683 = x; x = acc; acc = a683;
  } goto *steps[*p++];
  at684: {
    u64 a684 = x; x = acc; acc = a684;
  } goto *steps[*p++];
  at685: {
    u64 a685 = x; x = acc; acc = a685;
  } goto *steps[*p++];
  at686: {
    u64 a686 = x; x = acc; acc = a686;
  } goto *steps[*p++];
  at687: {
    u64 a687 = x; x = acc; acc = a687;
  } goto *steps[*p++];
  at688: {
    u64 a688 = x; x = acc; acc = a688;
  } goto *steps[*p++];
  at689: {
    u64 a689 = x; x = acc; acc = a689;
  } goto *steps[*p++];
  at690: {
    u64 a690 = x; x = acc; acc = a690;
  } goto *steps[*p++];
  at691: {
    u64 a691 = x; x = acc; acc = a691;
  } goto *steps[*p++];
  at692: {
    u64 a692 = x; x = acc; acc = a692;
  } goto *steps[*p++];
  at693: {
    u64 a693 = x; x = acc; acc = a693;
  } goto *steps[*p++];
  at694: {
    u64 a694 = x; x = acc; acc = a694;
  } goto *steps[*p++];
  at695: {
    u64 a695 = x; x = acc; acc = a695;
  } goto *steps[*p++];
  at696: {
    u64 a696 = x; x = acc; acc = a696;
  } goto *steps[*p++];
  at697: {
    u64 a697 = x; x = acc; acc = a697;
  } goto *steps[*p++];
  at698: {
    u64 a698 = x; x = acc; acc = a698;
  } goto *steps[*p++];
  at699: {
    u64 a699 = x; x = acc; acc = a699;
  } goto *steps[*p++];
  at700: {
    u64 a700 = x; x = acc; acc = a700;
  } goto *steps[*p++];
  at701: {
    u64 a701 = x; x = acc; acc = a701;
  } goto *steps[*p++];
  at702: {
    u64 a702 = x; x = acc; acc = a702;
  } goto *steps[*p++];
  at703: {
    u64 a703 = x; x = acc; acc = a703;
  } goto *steps[*p++];
  at704: {
    u64 a704 = x; x = acc; acc = a704;
  } goto *steps[*p++];
  at705: {
    u64 a705 = x; x = acc; acc = a705;
  } goto *steps[*p++];
  at706: {
    u64 a706 = x; x = acc; acc = a706;
  } goto *steps[*p++];
  at707: {
    u64 a707 = x; x = acc; acc = a707;
  } goto *steps[*p++];
  at708: {
    u64 a708 = x; x = acc; acc = a708;
  } goto *steps[*p++];
  at709: {
    u64 a709 = x; x = acc; acc = a709;
  } goto *steps[*p++];
  at710: {
    u64 a710 = x; x = acc; acc = a710;
  } goto *steps[*p++];
  at711: {
    u64 a711 = x; x = acc; acc = a711;
  } goto *steps[*p++];
  at712: {
    u64 a712 = x; x = acc; acc = a712;
  } goto *steps[*p++];
  at713: {
    u64 a713 = x; x = acc; acc = a713;
  } goto *steps[*p++];
  at714: {
    u64 a714 = x; x = acc; acc = a714;
  } goto *steps[*p++];
  at715: {
    u64 a715 = x; x = acc; acc = a715;
  } goto *steps[*p++];
  at716: {
    u64 a716 = x; x = acc; acc = a716;
  } goto *steps[*p++];
  at717: {
    u64 a717 = x; x = acc; acc = a717;
  } goto *steps[*p++];
  at718: {
    u64 a718 = x; x = acc; acc = a718;
  } goto *steps[*p++];
  at719: {
    u64 a719 = x; x = acc; acc = a719;
  } goto *steps[*p++];
  at720: {
    u64 a720 = x; x = acc; acc = a720;
  } goto *steps[*p++];
  at721: {
    u64 a721 = x; x = acc; acc = a721;
  } goto *steps[*p++];
  at722: {
    u64 a722 = x; x = acc; acc = a722;
  } goto *steps[*p++];
  at723: {
    u64 a723 = x; x = acc; acc = a723;
  } goto *steps[*p++];
  at724: {
    u64 a724 = x; x = acc; acc = a724;
  } goto *steps[*p++];
  at725: {
    u64 a725 = x; x = acc; acc = a725;
  } goto *steps[*p++];
  at726: {
    u64 a726 = x; x = acc; acc = a726;
  } goto *steps[*p++];
  at727: {
    u64 a727 = x; x = acc; acc = a727;
  } goto *steps[*p++];
  at728: {
    u64 a728 = x; x = acc; acc = a728;
  } goto *steps[*p++];
  at729: {
    u64 a729 = x; x = acc; acc = a729;
  } goto *steps[*p++];
  at730: {
    u64 a730 = x; x = acc; acc = a730;
  } goto *steps[*p++];
  at731: {
    u64 a731 = x; x = acc; acc = a731;
  } goto *steps[*p++];
  at732: {
    u64 a732 = x; x = acc; acc = a732;
  } goto *steps[*p++];
  at733: {
    u64 a733 = x; x = acc; acc = a733;
  } goto *steps[*p++];
  at734: {
    u64 a734 = x; x = acc; acc = a734;
  } goto *steps[*p++];
  at735: {
    u64 a735 = x; x = acc; acc = a735;
  } goto *steps[*p++];
  at736: {
    u64 a736 = x; x = acc; acc = a736;
  } goto *steps[*p++];
  at737: {
    u64 a737 = x; x = acc; acc = a737;
  } goto *steps[*p++];
  at738: {
    u64 a738 = x; x = acc; acc = a738;
  } goto *steps[*p++];
  at739: {
    u64 a739 = x; x = acc; acc = a739;
  } goto *steps[*p++];
  at740: {
    u64 a740 = x; x = acc; acc = a740;
  } goto *steps[*p++];
  at741: {
    u64 a741 = x; x = acc; acc = a741;
  } goto *steps[*p++];
  at742: {
    u64 a742 = x; x = acc; acc = a742;
  } goto *steps[*p++];
  at743: {
    u64 a743 = x; x = acc; acc = a743;
  } goto *steps[*p++];
  at744: {
    u64 a744 = x; x = acc; acc = a744;
  } goto *steps[*p++];
  at745: {
    u64 a745 = x; x = acc; acc = a745;
  } goto *steps[*p++];
  at746: {
    u64 a746 = x; x = acc; acc = a746;
  } goto *steps[*p++];
  at747: {
    u64 a747 = x; x = acc; acc = a747;
  } goto *steps[*p++];
  at748: {
    u64 a748 = x; x = acc; acc = a748;
  } goto *steps[*p++];
  at749: {
    u64 a749 = x; x = acc; acc = a749;
  } goto *steps[*p++];
  at750: {
    u64 a750 = x; x = acc; acc = a750;
  } goto *steps[*p++];
  at751: {
    u64 a751 = x; x = acc; acc = a751;
  } goto *steps[*p++];
  at752: {
    u64 a752 = x; x = acc; acc = a752;
  } goto *steps[*p++];
  at753: {
    u64 a753 = x; x = acc; acc = a753;
  } goto *steps[*p++];
  at754: {
    u64 a754 = x; x = acc; acc = a754;
  } goto *steps[*p++];
  at755: {
    u64 a755 = x; x = acc; acc = a755;
  } goto *steps[*p++];
  at756: {
    u64 a756 = x; x = acc; acc = a756;
  } goto *steps[*p++];
  at757: {
    u64 a757 = x; x = acc; acc = a757;
  } goto *steps[*p++];
  at758: {
    u64 a758 = x; x = acc; acc = a758;
  } goto *steps[*p++];
  at759: {
    u64 a759 = x; x = acc; acc = a759;
  } goto *steps[*p++];
  at760: {
    u64 a760 = x; x = acc; acc = a760;
  } goto *steps[*p++];
  at761: {
    u64 a761 = x; x = acc; acc = a761;
  } goto *steps[*p++];
  at762: {
    u64 a762 = x; x = acc; acc = a762;
  } goto *steps[*p++];
  at763: {
    u64 a763 = x; x = acc; acc = a763;
  } goto *steps[*p++];
  at764: {
    u64 a764 = x; x = acc; acc = a764;
  } goto *steps[*p++];
  at765: {
    u64 a765 = x; x = acc; acc = a765;
  } goto *steps[*p++];
  at766: {
    u64 a766 = x; x = acc; acc = a766;
  } goto *steps[*p++];
  at767: {
    u64 a767 = x; x = acc; acc = a767;
  } goto *steps[*p++];
  at768: {
    u64 a768 = x; x = acc; acc = a768;
  } goto *steps[*p++];
  at769: {
    u64 a769 = x; x = acc; acc = a769;
  } goto *steps[*p++];
  at770: {
    u64 a770 = x; x = acc; acc = a770;
  } goto *steps[*p++];
  at771: {
    u64 a771 = x; x = acc; acc = a771;
  } goto *steps[*p++];
  at772: {
    u64 a772 = x; x = acc; acc = a772;
  } goto *steps[*p++];
  at773: {
    u64 a773 = x; x = acc; acc = a773;
  } goto *steps[*p++];
  at774: {
    u64 a774 = x; x = acc; acc = a774;
  } goto *steps[*p++];
  at775: {
    u64 a775 = x; x = acc; acc = a775;
  } goto *steps[*p++];
  at776: {
    u64 a776 = x; x = acc; acc = a776;
  } goto *steps[*p++];
  at777: {
    u64 a777 = x; x = acc; acc = a777;
  } goto *steps[*p++];
  at778: {
    u64 a778 = x; x = acc; acc = a778;
  } goto *steps[*p++];
  at779: {
    u64 a779 = x; x = acc; acc = a779;
  } goto *steps[*p++];
  at780: {
    u64 a780 = x; x = acc; acc = a780;
  } goto *steps[*p++];
  at781: {
    u64 a781 = x; x = acc; acc = a781;
  } goto *steps[*p++];
  at782: {
    u64 a782 = x; x = acc; acc = a782;
  } goto *steps[*p++];
  at783: {
    u64 a783 = x; x = acc; acc = a783;
  } goto *steps[*p++];
  at784: {
    u64 a784 = x; x = acc; acc = a784;
  } goto *steps[*p++];
  at785: {
    u64 a785 = x; x = acc; acc = a785;
  } goto *steps[*p++];
  at786: {
    u64 a786 = x; x = acc; acc = a786;
  } goto *steps[*p++];
  at787: {
    u64 a787 = x; x = acc; acc = a787;
  } goto *steps[*p++];
  at788: {
    u64 a788 = x; x = acc; acc = a788;
  } goto *steps[*p++];
  at789: {
    u64 a789 = x; x = acc; acc = a789;
  } goto *steps[*p++];
  at790: {
    u64 a790 = x; x = acc; acc = a790;
  } goto *steps[*p++];
  at791: {
    u64 a791 = x; x = acc; acc = a791;
  } goto *steps[*p++];
  at792: {
    u64 a792 = x; x = acc; acc = a792;
  } goto *steps[*p++];
  at793: {
    u64 a793 = x; x = acc; acc = a793;
  } goto *steps[*p++];
  at794: {
    u64 a794 = x; x = acc; acc = a794;
  } goto *steps[*p++];
  at795: {
    u64 a795 = x; x = acc; acc = a795;
  } goto *steps[*p++];
  at796: {
    u64 a796 = x; x = acc; acc = a796;
  } goto *steps[*p++];
  at797: {
    u64 a797 = x; x = acc; acc = a797;
  } goto *steps[*p++];
  at798: {
    u64 a798 = x; x = acc; acc = a798;
  } goto *steps[*p++];
  at799: {
    u64 a799 = x; x = acc; acc = a799;
  } goto *steps[*p++];
  at800: {
    u64 a800 = x; x = acc; acc = a800;
  } goto *steps[*p++];
  at801: {
    u64 a801 = x; x = acc; acc = a801;
  } goto *steps[*p++];
  at802: {
    u64 a802 = x; x = acc; acc = a802;
  } goto *steps[*p++];
  at803: {
    u64 a803 = x; x = acc; acc = a803;
  } goto *steps[*p++];
  at804: {
    u64 a804 = x; x = acc; acc = a804;
  } goto *steps[*p++];
  at805: {
    u64 a805 = x; x = acc; acc = a805;
  } goto *steps[*p++];
  at806: {
    u64 a806 = x; x = acc; acc = a806;
  } goto *steps[*p++];
  at807: {
    u64 a807 = x; x = acc; acc = a807;
  } goto *steps[*p++];
  at808: {
    u64 a808 = x; x = acc; acc = a808;
  } goto *steps[*p++];
  at809: {
    u64 a809 = x; x = acc; acc = a809;
  } goto *steps[*p++];
  at810: {
    u64 a810 = x; x = acc; acc = a810;
  } goto *steps[*p++];
  at811: {
    u64 a811 = x; x = acc; acc = a811;
  } goto *steps[*p++];
  at812: {
    u64 a812 = x; x = acc; acc = a812;
  } goto *steps[*p++];
  at813: {
    u64 a813 = x; x = acc; acc = a813;
  } goto *steps[*p++];
  at814: {
    u64 a814 = x; x = acc; acc = a814;
  } goto *steps[*p++];
  at815: {
    u64 a815 = x; x = acc; acc = a815;
  } goto *steps[*p++];
  at816: {
    u64 a816 = x; x = acc; acc = a816;
  } goto *steps[*p++];
  at817: {
    u64 a817 = x; x = acc; acc = a817;
  } goto *steps[*p++];
  at818: {
    u64 a818 = x; x = acc; acc = a818;
  } goto *steps[*p++];
  at819: {
    u64 a819 = x; x = acc; acc = a819;
  } goto *steps[*p++];
  at820: {
    u64 a820 = x; x = acc; acc = a820;
  } goto *steps[*p++];
  at821: {
    u64 a821 = x; x = acc; acc = a821;
  } goto *steps[*p++];
  at822: {
    u64 a822 = x; x = acc; acc = a822;
  } goto *steps[*p++];
  at823: {
    u64 a823 = x; x = acc; acc = a823;
  } goto *steps[*p++];
  at824: {
    u64 a824 = x; x = acc; acc = a824;
  } goto *steps[*p++];
  at825: {
    u64 a825 = x; x = acc; acc = a825;
  } goto *steps[*p++];
  at826: {
    u64 a826 = x; x = acc; acc = a826;
  } goto *steps[*p++];
  at827: {
    u64 a827 = x; x = acc; acc = a827;
  } goto *steps[*p++];
  at828: {
    u64 a828 = x; x = acc; acc = a828;
  } goto *steps[*p++];
  at829: {
    u64 a829 = x; x = acc; acc = a829;
  } goto *steps[*p++];
  at830: {
    u64 a830 = x; x = acc; acc = a830;
  } goto *steps[*p++];
  at831: {
    u64 a831 = x; x = acc; acc = a831;
  } goto *steps[*p++];
  at832: {
    u64 a832 = x; x = acc; acc = a832;
  } goto *steps[*p++];
  at833: {
    u64 a833 = x; x = acc; acc = a833;
  } goto *steps[*p++];
  at834: {
    u64 a834 = x; x = acc; acc = a834;
  } goto *steps[*p++];
  at835: {
    u64 a835 = x; x = acc; acc = a835;
  } goto *steps[*p++];
  at836: {
    u64 a836 = x; x = acc; acc = a836;
  } goto *steps[*p++];
  at837: {
    u64 a837 = x; x = acc; acc = a837;
  } goto *steps[*p++];
  at838: {
    u64 a838 = x; x = acc; acc = a838;
  } goto *steps[*p++];
  at839: {
    u64 a839 = x; x = acc; acc = a839;
  } goto *steps[*p++];
  at840: {
    u64 a840 = x; x = acc; acc = a840;
  } goto *steps[*p++];
  at841: {
    u64 a841 = x; x = acc; acc = a841;
  } goto *steps[*p++];
  at842: {
    u64 a842 = x; x = acc; acc = a842;
  } goto *steps[*p++];
  at843: {
    u64 a843 = x; x = acc; acc = a843;
  } goto *steps[*p++];
  at844: {
    u64 a844 = x; x = acc; acc = a844;
  } goto *steps[*p++];
  at845: {
    u64 a845 = x; x = acc; acc = a845;
  } goto *steps[*p++];
  at846: {
    u64 a846 = x; x = acc; acc = a846;
  } goto *steps[*p++];
  at847: {
    u64 a847 = x; x = acc; acc = a847;
  } goto *steps[*p++];
  at848: {
    u64 a848 = x; x = acc; acc = a848;
  } goto *steps[*p++];
  at849: {
    u64 a849 = x; x = acc; acc = a849;
  } goto *steps[*p++];
  at850: {
    u64 a850 = x; x = acc; acc = a850;
  } goto *steps[*p++];
  at851: {
    u64 a851 = x; x = acc; acc = a851;
  } goto *steps[*p++];
  at852: {
    u64 a852 = x; x = acc; acc = a852;
  } goto *steps[*p++];
  at853: {
    u64 a853 = x; x = acc; acc = a853;
  } goto *steps[*p++];
  at854: {
    u64 a854 = x; x = acc; acc = a854;
  } goto *steps[*p++];
  at855: {
    u64 a855 = x; x = acc; acc = a855;
  } goto *steps[*p++];
  at856: {
    u64 a856 = x; x = acc; acc = a856;
  } goto *steps[*p++];
  at857: {
    u64 a857 = x; x = acc; acc = a857;
  } goto *steps[*p++];
  at858: {
    u64 a858 = x; x = acc; acc = a858;
  } goto *steps[*p++];
  at859: {
    u64 a859 = x; x = acc; acc = a859;
  } goto *steps[*p++];
  at860: {
    u64 a860 = x; x = acc; acc = a860;
  } goto *steps[*p++];
  at861: {
    u64 a861 = x; x = acc; acc = a861;
  } goto *steps[*p++];
  at862: {
    u64 a862 = x; x = acc; acc = a862;
  } goto *steps[*p++];
  at863: {
    u64 a863 = x; x = acc; acc = a863;
  } goto *steps[*p++];
  at864: {
    u64 a864 = x; x = acc; acc = a864;
  } goto *steps[*p++];
  at865: {
    u64 a865 = x; x = acc; acc = a865;
  } goto *steps[*p++];
  at866: {
    u64 a866 = x; x = acc; acc = a866;
  } goto *steps[*p++];
  at867: {
    u64 a867 = x; x = acc; acc = a867;
  } goto *steps[*p++];
  at868: {
    u64 a868 = x; x = acc; acc = a868;
  } goto *steps[*p++];
  at869: {
    u64 a869 = x; x = acc; acc = a869;
  } goto *steps[*p++];
  at870: {
    u64 a870 = x; x = acc; acc = a870;
  } goto *steps[*p++];
  at871: {
    u64 a871 = x; x = acc; acc = a871;
  } goto *steps[*p++];
  at872: {
    u64 a872 = x; x = acc; acc = a872;
  } goto *steps[*p++];
  at873: {
    u64 a873 = x; x = acc; acc = a873;
  } goto *steps[*p++];
  at874: {
    u64 a874 = x; x = acc; acc = a874;
  } goto *steps[*p++];
  at875: {
    u64 a875 = x; x = acc; acc = a875;
  } goto *steps[*p++];
  at876: {
    u64 a876 = x; x = acc; acc = a876;
  } goto *steps[*p++];
  at877: {
    u64 a877 = x; x = acc; acc = a877;
  } goto *steps[*p++];
  at878: {
    u64 a878 = x; x = acc; acc = a878;
  } goto *steps[*p++];
  at879: {
    u64 a879 = x; x = acc; acc = a879;
  } goto *steps[*p++];
  at880: {
    u64 a880 = x; x = acc; acc = a880;
  } goto *steps[*p++];
  at881: {
    u64 a881 = x; x = acc; acc = a881;
  } goto *steps[*p++];
  at882: {
    u64 a882 = x; x = acc; acc = a882;
  } goto *steps[*p++];
  at883: {
    u64 a883 = x; x = acc; acc = a883;
  } goto *steps[*p++];
  at884: {
    u64 a884 = x; x = acc; acc = a884;
  } goto *steps[*p++];
  at885: {
    u64 a885 = x; x = acc; acc = a885;
  } goto *steps[*p++];
  at886: {
    u64 a886 = x; x = acc; acc = a886;
  } goto *steps[*p++];
  at887: {
    u64 a887 = x; x = acc; acc = a887;
  } goto *steps[*p++];
  at888: {
    u64 a888 = x; x = acc; acc = a888;
  } goto *steps[*p++];
  at889: {
    u64 a889 = x; x = acc; acc = a889;
  } goto *steps[*p++];
  at890: {
    u64 a890 = x; x = acc; acc = a890;
  } goto *steps[*p++];
  at891: {
    u64 a891 = x; x = acc; acc = a891;
  } goto *steps[*p++];
  at892: {
    u64 a892 = x; x = acc; acc = a892;
  } goto *steps[*p++];
  at893: {
    u64 a893 = x; x = acc; acc = a893;
  } goto *steps[*p++];
  at894: {
    u64 a894 = x; x = acc; acc = a894;
  } goto *steps[*p++];
  at895: {
    u64 a895 = x; x = acc; acc = a895;
  } goto *steps[*p++];
  at896: {
    u64 a896 = x; x = acc; acc = a896;
  } goto *steps[*p++];
  at897: {
    u64 a897 = x; x = acc; acc = a897;
  } goto *steps[*p++];
  at898: {
    u64 a898 = x; x = acc; acc = a898;
  } goto *steps[*p++];
  at899: {
    u64 a899 = x; x = acc; acc = a899;
  } goto *steps[*p++];
  at900: {
    u64 a900 = x; x = acc; acc = a900;
  } goto *steps[*p++];
  at901: {
    u64 a901 = x; x = acc; acc = a901;
  } goto *steps[*p++];
  at902: {
    u64 a902 = x; x = acc; acc = a902;
  } goto *steps[*p++];
  at903: {
    u64 a903 = x; x = acc; acc = a903;
  } goto *steps[*p++];
  at904: {
    u64 a904 = x; x = acc; acc = a904;
  } goto *steps[*p++];
  at905: {
    u64 a905 = x; x = acc; acc = a905;
  } goto *steps[*p++];
  at906: {
    u64 a906 = x; x = acc; acc = a906;
  } goto *steps[*p++];
  at907: {
    u64 a907 = x; x = acc; acc = a907;
  } goto *steps[*p++];
  at908: {
    u64 a908 = x; x = acc; acc = a908;
  } goto *steps[*p++];
  at909: {
    u64 a909 = x; x = acc; acc = a909;
  } goto *steps[*p++];
  at910: {
    u64 a910 = x; x = acc; acc = a910;
  } goto *steps[*p++];
  at911: {
    u64 a911 = x; x = acc; acc = a911;
  } goto *steps[*p++];
  at912: {
    u64 a912 = x; x = acc; acc = a912;
  } goto *steps[*p++];
  at913: {
    u64 a913 = x; x = acc; acc = a913;
  } goto *steps[*p++];
  at914: {
    u64 a914 = x; x = acc; acc = a914;
  } goto *steps[*p++];
  at915: {
    u64 a915 = x; x = acc; acc = a915;
  } goto *steps[*p++];
  at916: {
    u64 a916 = x; x = acc; acc = a916;
  } goto *steps[*p++];
  at917: {
    u64 a917 = x; x = acc; acc = a917;
  } goto *steps[*p++];
  at918: {
    u64 a918 = x; x = acc; acc = a918;
  } goto *steps[*p++];
  at919: {
    u64 a919 = x; x = acc; acc = a919;
  } goto *steps[*p++];
  at920: {
    u64 a920 = x; x = acc; acc = a920;
  } goto *steps[*p++];
  at921: {
    u64 a921 = x; x = acc; acc = a921;
  } goto *steps[*p++];
  at922: {
    u64 a922 = x; x = acc; acc = a922;
  } goto *steps[*p++];
  at923: {
    u64 a923 = x; x = acc; acc = a923;
  } goto *steps[*p++];
  at924: {
    u64 a924 = x; x = acc; acc = a924;
  } goto *steps[*p++];
  at925: {
    u64 a925 = x; x = acc; acc = a925;
  } goto *steps[*p++];
  at926: {
    u64 a926 = x; x = acc; acc = a926;
  } goto *steps[*p++];
  at927: {
    u64 a927 = x; x = acc; acc = a927;
  } goto *steps[*p++];
  at928: {
    u64 a928 = x; x = acc; acc = a928;
  } goto *steps[*p++];
  at929: {
    u64 a929 = x; x = acc; acc = a929;
  } goto *steps[*p++];
  at930: {
    u64 a930 = x; x = acc; acc = a930;
  } goto *steps[*p++];
  at931: {
    u64 a931 = x; x = acc; acc = a931;
  } goto *steps[*p++];
  at932: {
    u64 a932 = x; x = acc; acc = a932;
  } goto *steps[*p++];
  at933: {
    u64 a933 = x; x = acc; acc = a933;
  } goto *steps[*p++];
  at934: {
    u64 a934 = x; x = acc; acc = a934;
  } goto *steps[*p++];
  at935: {
    u64 a935 = x; x = acc; acc = a935;
  } goto *steps[*p++];
  at936: {
    u64 a936 = x; x = acc; acc = a936;
  } goto *steps[*p++];
  at937: {
    u64 a937 = x; x = acc; acc = a937;
  } goto *steps[*p++];
  at938: {
    u64 a938 = x; x = acc; acc = a938;
  } goto *steps[*p++];
  at939: {
    u64 a939 = x; x = acc; acc = a939;
  } goto *steps[*p++];
  at940: {
    u64 a940 = x; x = acc; acc = a940;
  } goto *steps[*p++];
  at941: {
    u64 a941 = x; x = acc; acc = a941;
  } goto *steps[*p++];
  at942: {
    u64 a942 = x; x = acc; acc = a942;
  } goto *steps[*p++];
  at943: {
    u64 a943 = x; x = acc; acc = a943;
  } goto *steps[*p++];
  at944: {
    u64 a944 = x; x = acc; acc = a944;
  } goto *steps[*p++];
  at945: {
    u64 a945 = x; x = acc; acc = a945;
  } goto *steps[*p++];
  at946: {
    u64 a946 = x; x = acc; acc = a946;
  } goto *steps[*p++];
  at947: {
    u64 a947 = x; x = acc; acc = a947;
  } goto *steps[*p++];
  at948: {
    u64 a948 = x; x = acc; acc = a948;
  } goto *steps[*p++];
  at949: {
    u64 a949 = x; x = acc; acc = a949;
  } goto *steps[*p++];
  at950: {
    u64 a950 = x; x = acc; acc = a950;
  } goto *steps[*p++];
  at951: {
    u64 a951 = x; x = acc; acc = a951;
  } goto *steps[*p++];
  at952: {
    u64 a952 = x; x = acc; acc = a952;
  } goto *steps[*p++];
  at953: {
    u64 a953 = x; x = acc; acc = a953;
  } goto *steps[*p++];
  at954: {
    u64 a954 = x; x = acc; acc = a954;
  } goto *steps[*p++];
  at955: {
    u64 a955 = x; x = acc; acc = a955;
  } goto *steps[*p++];
  at956: {
    u64 a956 = x; x = acc; acc = a956;
  } goto *steps[*p++];
  at957: {
    u64 a957 = x; x = acc; acc = a957;
  } goto *steps[*p++];
  at958: {
    u64 a958 = x; x = acc; acc = a958;
  } goto *steps[*p++];
  at959: {
    u64 a959 = x; x = acc; acc = a959;
  } goto *steps[*p++];
  at960: {
    u64 a960 = x; x = acc; acc = a960;
  } goto *steps[*p++];
  at961: {
    u64 a961 = x; x = acc; acc = a961;
  } goto *steps[*p++];
  at962: {
    u64 a962 = x; x = acc; acc = a962;
  } goto *steps[*p++];
  at963: {
    u64 a963 = x; x = acc; acc = a963;
  } goto *steps[*p++];
  at964: {
    u64 a964 = x; x = acc; acc = a964;
  } goto *steps[*p++];
  at965: {
    u64 a965 = x; x = acc; acc = a965;
  } goto *steps[*p++];
  at966: {
    u64 a966 = x; x = acc; acc = a966;
  } goto *steps[*p++];
  at967: {
    u64 a967 = x; x = acc; acc = a967;
  } goto *steps[*p++];
  at968: {
    u64 a968 = x; x = acc; acc = a968;
  } goto *steps[*p++];
  at969: {
    u64 a969 = x; x = acc; acc = a969;
  } goto *steps[*p++];
  at970: {
    u64 a970 = x; x = acc; acc = a970;
  } goto *steps[*p++];
  at971: {
    u64 a971 = x; x = acc; acc = a971;
  } goto *steps[*p++];
  at972: {
    u64 a972 = x; x = acc; acc = a972;
  } goto *steps[*p++];
  at973: {
    u64 a973 = x; x = acc; acc = a973;
  } goto *steps[*p++];
  at974: {
    u64 a974 = x; x = acc; acc = a974;
  } goto *steps[*p++];
  at975: {
    u64 a975 = x; x = acc; acc = a975;
  } goto *steps[*p++];
  at976: {
    u64 a976 = x; x = acc; acc = a976;
  } goto *steps[*p++];
  at977: {
    u64 a977 = x; x = acc; acc = a977;
  } goto *steps[*p++];
  at978: {
    u64 a978 = x; x = acc; acc = a978;
  } goto *steps[*p++];
  at979: {
    u64 a979 = x; x = acc; acc = a979;
  } goto *steps[*p++];
  at980: {
    u64 a980 = x; x = acc; acc = a980;
  } goto *steps[*p++];
  at981: {
    u64 a981 = x; x = acc; acc = a981;
  } goto *steps[*p++];
  at982: {
    u64 a982 = x; x = acc; acc = a982;
  } goto *steps[*p++];
  at983: {
    u64 a983 = x; x = acc; acc = a983;
  } goto *steps[*p++];
  at984: {
    u64 a984 = x; x = acc; acc = a984;
  } goto *steps[*p++];
  at985: {
    u64 a985 = x; x = acc; acc = a985;
  } goto *steps[*p++];
  at986: {
    u64 a986 = x; x = acc; acc = a986;
  } goto *steps[*p++];
  at987: {
    u64 a987 = x; x = acc; acc = a987;
  } goto *steps[*p++];
  at988: {
    u64 a988 = x; x = acc; acc = a988;
  } goto *steps[*p++];
  at989: {
    u64 a989 = x; x = acc; acc = a989;
  } goto *steps[*p++];
  at990: {
    u64 a990 = x; x = acc; acc = a990;
  } goto *steps[*p++];
  at991: {
    u64 a991 = x; x = acc; acc = a991;
  } goto *steps[*p++];
  at992: {
    u64 a992 = x; x = acc; acc = a992;
  } goto *steps[*p++];
  at993: {
    u64 a993 = x; x = acc; acc = a993;
  } goto *steps[*p++];
  at994: {
    u64 a994 = x; x = acc; acc = a994;
  } goto *steps[*p++];
  at995: {
    u64 a995 = x; x = acc; acc = a995;
  } goto *steps[*p++];
  at996: {
    u64 a996 = x; x = acc; acc = a996;
  } goto *steps[*p++];
  at997: {
    u64 a997 = x; x = acc; acc = a997;
  } goto *steps[*p++];
  at998: {
    u64 a998 = x; x = acc; acc = a998;
  } goto *steps[*p++];
  at999: {
    u64 a999 = x; x = acc; acc = a999;
  } goto *steps[*p++];
  at1000: {
    u64 a1000 = x; x = acc; acc = a1000;
  } goto *steps[*p++];
  at1001: {
    u64 a1001 = x; x = acc; acc = a1001;
  } goto *steps[*p++];
  at1002: {
    u64 a1002 = x; x = acc; acc = a1002;
  } goto *steps[*p++];
  at1003: {
    u64 a1003 = x; x = acc; acc = a1003;
  } goto *steps[*p++];
  at1004: {
    u64 a1004 = x; x = acc; acc = a1004;
  } goto *steps[*p++];
  at1005: {
    u64 a1005 = x; x = acc; acc = a1005;
  } goto *steps[*p++];
  at1006: {
    u64 a1006 = x; x = acc; acc = a1006;
  } goto *steps[*p++];
  at1007: {
    u64 a1007 = x; x = acc; acc = a1007;
  } goto *steps[*p++];
  at1008: {
    u64 a1008 = x; x = acc; acc = a1008;
  } goto *steps[*p++];
  at1009: {
    u64 a1009 = x; x = acc; acc = a1009;
  } goto *steps[*p++];
  at1010: {
    u64 a1010 = x; x = acc; acc = a1010;
  } goto *steps[*p++];
  at1011: {
    u64 a1011 = x; x = acc; acc = a1011;
  } goto *steps[*p++];
  at1012: {
    u64 a1012 = x; x = acc; acc = a1012;
  } goto *steps[*p++];
  at1013: {
    u64 a1013 = x; x = acc; acc = a1013;
  } goto *steps[*p++];
  at1014: {
    u64 a1014 = x; x = acc; acc = a1014;
  } goto *steps[*p++];
  at1015: {
    u64 a1015 = x; x = acc; acc = a1015;
  } goto *steps[*p++];
  at1016: {
    u64 a1016 = x; x = acc; acc = a1016;
  } goto *steps[*p++];
  at1017: {
    u64 a1017 = x; x = acc; acc = a1017;
  } goto *steps[*p++];
  at1018: {
    u64 a1018 = x; x = acc; acc = a1018;
  } goto *steps[*p++];
  at1019: {
    u64 a1019 = x; x = acc; acc = a1019;
  } goto *steps[*p++];
  at1020: {
    u64 a1020 = x; x = acc; acc = a1020;
  } goto *steps[*p++];
  at1021: {
    u64 a1021 = x; x = acc; acc = a1021;
  } goto *steps[*p++];
  at1022: {
    u64 a1022 = x; x = acc; acc = a1022;
  } goto *steps[*p++];
  at1023: {
    u64 a1023 = x; x = acc; acc = a1023;
  } goto *steps[*p++];
  at1024: {
    u64 a1024 = x; x = acc; acc = a1024;
  } goto *steps[*p++];
  at1025: {
    u64 a1025 = x; x = acc; acc = a1025;
  } goto *steps[*p++];
  at1026: {
    u64 a1026 = x; x = acc; acc = a1026;
  } goto *steps[*p++];
  at1027: {
    u64 a1027 = x; x = acc; acc = a1027;
  } goto *steps[*p++];
  at1028: {
    u64 a1028 = x; x = acc; acc = a1028;
  } goto *steps[*p++];
  at1029: {
    u64 a1029 = x; x = acc; acc = a1029;
  } goto *steps[*p++];
  at1030: {
    u64 a1030 = x; x = acc; acc = a1030;
  } goto *steps[*p++];
  at1031: {
    u64 a1031 = x; x = acc; acc = a1031;
  } goto *steps[*p++];
  at1032: {
    u64 a1032 = x; x = acc; acc = a1032;
  } goto *steps[*p++];
  at1033: {
    u64 a1033 = x; x = acc; acc = a1033;
  } goto *steps[*p++];
  at1034: {
    u64 a1034 = x; x = acc; acc = a1034;
  } goto *steps[*p++];
  at1035: {
    u64 a1035 = x; x = acc; acc = a1035;
  } goto *steps[*p++];
  at1036: {
    u64 a1036 = x; x = acc; acc = a1036;
  } goto *steps[*p++];
  at1037: {
    u64 a1037 = x; x = acc; acc = a1037;
  } goto *steps[*p++];
  at1038: {
    u64 a1038 = x; x = acc; acc = a1038;
  } goto *steps[*p++];
  at1039: {
    u64 a1039 = x; x = acc; acc = a1039;
  } goto *steps[*p++];
  at1040: {
    u64 a1040 = x; x = acc; acc = a1040;
  } goto *steps[*p++];
  at1041: {
    u64 a1041 = x; x = acc; acc = a1041;
  } goto *steps[*p++];
  at1042: {
    u64 a1042 = x; x = acc; acc = a1042;
  } goto *steps[*p++];
  at1043: {
    u64 a1043 = x; x = acc; acc = a1043;
  } goto *steps[*p++];
  at1044: {
    u64 a1044 = x; x = acc; acc = a1044;
  } goto *steps[*p++];
  at1045: {
    u64 a1045 = x; x = acc; acc = a1045;
  } goto *steps[*p++];
  at1046: {
    u64 a1046 = x; x = acc; acc = a1046;
  } goto *steps[*p++];
  at1047: {
    u64 a1047 = x; x = acc; acc = a1047;
  } goto *steps[*p++];
  at1048: {
    u64 a1048 = x; x = acc; acc = a1048;
  } goto *steps[*p++];
  at1049: {
    u64 a1049 = x; x = acc; acc = a1049;
  } goto *steps[*p++];
  at1050: {
    u64 a1050 = x; x = acc; acc = a1050;
  } goto *steps[*p++];
  at1051: {
    u64 a1051 = x; x = acc; acc = a1051;
  } goto *steps[*p++];
  at1052: {
    u64 a1052 = x; x = acc; acc = a1052;
  } goto *steps[*p++];
  at1053: {
    u64 a1053 = x; x = acc; acc = a1053;
  } goto *steps[*p++];
  at1054: {
    u64 a1054 = x; x = acc; acc = a1054;
  } goto *steps[*p++];
  at1055: {
    u64 a1055 = x; x = acc; acc = a1055;
  } goto *steps[*p++];
  at1056: {
    u64 a1056 = x; x = acc; acc = a1056;
  } goto *steps[*p++];
  at1057: {
    u64 a1057 = x; x = acc; acc = a1057;
  } goto *steps[*p++];
  at1058: {
    u64 a1058 = x; x = acc; acc = a1058;
  } goto *steps[*p++];
  at1059: {
    u64 a1059 = x; x = acc; acc = a1059;
  } goto *steps[*p++];
  at1060: {
    u64 a1060 = x; x = acc; acc = a1060;
  } goto *steps[*p++];
  at1061: {
    u64 a1061 = x; x = acc; acc = a1061;
  } goto *steps[*p++];
  at1062: {
    u64 a1062 = x; x = acc; acc = a1062;
  } goto *steps[*p++];
  at1063: {
    u64 a1063 = x; x = acc; acc = a1063;
  } goto *steps[*p++];
  at1064: {
    u64 a1064 = x; x = acc; acc = a1064;
  } goto *steps[*p++];
  at1065: {
    u64 a1065 = x; x = acc; acc = a1065;
  } goto *steps[*p++];
  at1066: {
    u64 a1066 = x; x = acc; acc = a1066;
  } goto *steps[*p++];
  at1067: {
    u64 a1067 = x; x = acc; acc = a1067;
  } goto *steps[*p++];
  at1068: {
    u64 a1068 = x; x = acc; acc = a1068;
  } goto *steps[*p++];
  at1069: {
    u64 a1069 = x; x = acc; acc = a1069;
  } goto *steps[*p++];
  at1070: {
    u64 a1070 = x; x = acc; acc = a1070;
  } goto *steps[*p++];
  at1071: {
    u64 a1071 = x; x = acc; acc = a1071;
  } goto *steps[*p++];
  at1072: {
    u64 a1072 = x; x = acc; acc = a1072;
  } goto *steps[*p++];
  at1073: {
    u64 a1073 = x; x = acc; acc = a1073;
  } goto *steps[*p++];
  at1074: {
    u64 a1074 = x; x = acc; acc = a1074;
  } goto *steps[*p++];
  at1075: {
    u64 a1075 = x; x = acc; acc = a1075;
  } goto *steps[*p++];
  at1076: {
    u64 a1076 = x; x = acc; acc = a1076;
  } goto *steps[*p++];
  at1077: {
    u64 a1077 = x; x = acc; acc = a1077;
  } goto *steps[*p++];
  at1078: {
    u64 a1078 = x; x = acc; acc = a1078;
  } goto *steps[*p++];
  at1079: {
    u64 a1079 = x; x = acc; acc = a1079;
  } goto *steps[*p++];
  at1080: {
    u64 a1080 = x; x = acc; acc = a1080;
  } goto *steps[*p++];
  at1081: {
    u64 a1081 = x; x = acc; acc = a1081;
  } goto *steps[*p++];
  at1082: {
    u64 a1082 = x; x = acc; acc = a1082;
  } goto *steps[*p++];
  at1083: {
    u64 a1083 = x; x = acc; acc = a1083;
  } goto *steps[*p++];
  at1084: {
    u64 a1084 = x; x = acc; acc = a1084;
  } goto *steps[*p++];
  at1085: {
    u64 a1085 = x; x = acc; acc = a1085;
  } goto *steps[*p++];
  at1086: {
    u64 a1086 = x; x = acc; acc = a1086;
  } goto *steps[*p++];
  at1087: {
    u64 a1087 = x; x = acc; acc = a1087;
  } goto *steps[*p++];
  at1088: {
    u64 a1088 = x; x = acc; acc = a1088;
  } goto *steps[*p++];
  at1089: {
    u64 a1089 = x; x = acc; acc = a1089;
  } goto *steps[*p++];
  at1090: {
    u64 a1090 = x; x = acc; acc = a1090;
  } goto *steps[*p++];
  at1091: {
    u64 a1091 = x; x = acc; acc = a1091;
  } goto *steps[*p++];
  at1092: {
    u64 a1092 = x; x = acc; acc = a1092;
  } goto *steps[*p++];
  at1093: {
    u64 a1093 = x; x = acc; acc = a1093;
  } goto *steps[*p++];
  at1094: {
    u64 a1094 = x; x = acc; acc = a1094;
  } goto *steps[*p++];
  at1095: {
    u64 a1095 = x; x = acc; acc = a1095;
  } goto *steps[*p++];
  at1096: {
    u64 a1096 = x; x = acc; acc = a1096;
  } goto *steps[*p++];
  at1097: {
    u64 a1097 = x; x = acc; acc = a1097;
  } goto *steps[*p++];
  at1098: {
    u64 a1098 = x; x = acc; acc = a1098;
  } goto *steps[*p++];
  at1099: {
    u64 a1099 = x; x = acc; acc = a1099;
  } goto *steps[*p++];
  at1100: {
    u64 a1100 = x; x = acc; acc = a1100;
  } goto *steps[*p++];
  at1101: {
    u64 a1101 = x; x = acc; acc = a1101;
  } goto *steps[*p++];
  at1102: {
    u64 a1102 = x; x = acc; acc = a1102;
  } goto *steps[*p++];
  at1103: {
    u64 a1103 = x; x = acc; acc = a1103;
  } goto *steps[*p++];
  at1104: {
    u64 a1104 = x; x = acc; acc = a1104;
  } goto *steps[*p++];
  at1105: {
    u64 a1105 = x; x = acc; acc = a1105;
  } goto *steps[*p++];
  at1106: {
    u64 a1106 = x; x = acc; acc = a1106;
  } goto *steps[*p++];
  at1107: {
    u64 a1107 = x; x = acc; acc = a1107;
  } goto *steps[*p++];
  at1108: {
    u64 a1108 = x; x = acc; acc = a1108;
  } goto *steps[*p++];
  at1109: {
    u64 a1109 = x; x = acc; acc = a1109;
  } goto *steps[*p++];
  at1110: {
    u64 a1110 = x; x = acc; acc = a1110;
  } goto *steps[*p++];
  at1111: {
    u64 a1111 = x; x = acc; acc = a1111;
  } goto *steps[*p++];
  at1112: {
    u64 a1112 = x; x = acc; acc = a1112;
  } goto *steps[*p++];
  at1113: {
    u64 a1113 = x; x = acc; acc = a1113;
  } goto *steps[*p++];
  at1114: {
    u64 a1114 = x; x = acc; acc = a1114;
  } goto *steps[*p++];
  at1115: {
    u64 a1115 = x; x = acc; acc = a1115;
  } goto *steps[*p++];
  at1116: {
    u64 a1116 = x; x = acc; acc = a1116;
  } goto *steps[*p++];
  at1117: {
    u64 a1117 = x; x = acc; acc = a1117;
  } goto *steps[*p++];
  at1118: {
    u64 a1118 = x; x = acc; acc = a1118;
  } goto *steps[*p++];
  at1119: {
    u64 a1119 = x; x = acc; acc = a1119;
  } goto *steps[*p++];
  at1120: {
    u64 a1120 = x; x = acc; acc = a1120;
  } goto *steps[*p++];
  at1121: {
    u64 a1121 = x; x = acc; acc = a1121;
  } goto *steps[*p++];
  at1122: {
    u64 a1122 = x; x = acc; acc = a1122;
  } goto *steps[*p++];
  at1123: {
    u64 a1123 = x; x = acc; acc = a1123;
  } goto *steps[*p++];
  at1124: {
    u64 a1124 = x; x = acc; acc = a1124;
  } goto *steps[*p++];
  at1125: {
    u64 a1125 = x; x = acc; acc = a1125;
  } goto *steps[*p++];
  at1126: {
    u64 a1126 = x; x = acc; acc = a1126;
  } goto *steps[*p++];
  at1127: {
    u64 a1127 = x; x = acc; acc = a1127;
  } goto *steps[*p++];
  at1128: {
    u64 a1128 = x; x = acc; acc = a1128;
  } goto *steps[*p++];
  at1129: {
    u64 a1129 = x; x = acc; acc = a1129;
  } goto *steps[*p++];
  at1130: {
    u64 a1130 = x; x = acc; acc = a1130;
  } goto *steps[*p++];
  at1131: {
    u64 a1131 = x; x = acc; acc = a1131;
  } goto *steps[*p++];
  at1132: {
    u64 a1132 = x; x = acc; acc = a1132;
  } goto *steps[*p++];
  at1133: {
    u64 a1133 = x; x = acc; acc = a1133;
  } goto *steps[*p++];
  at1134: {
    u64 a1134 = x; x = acc; acc = a1134;
  } goto *steps[*p++];
  at1135: {
    u64 a1135 = x; x = acc; acc = a1135;
  } goto *steps[*p++];
  at1136: {
    u64 a1136 = x; x = acc; acc = a1136;
  } goto *steps[*p++];
  at1137: {
    u64 a1137 = x; x = acc; acc = a1137;
  } goto *steps[*p++];
  at1138: {
    u64 a1138 = x; x = acc; acc = a1138;
  } goto *steps[*p++];
  at1139: {
    u64 a1139 = x; x = acc; acc = a1139;
  } goto *steps[*p++];
  at1140: {
    u64 a1140 = x; x = acc; acc = a1140;
  } goto *steps[*p++];
  at1141: {
    u64 a1141 = x; x = acc; acc = a1141;
  } goto *steps[*p++];
  at1142: {
    u64 a1142 = x; x = acc; acc = a1142;
  } goto *steps[*p++];
  at1143: {
    u64 a1143 = x; x = acc; acc = a1143;
  } goto *steps[*p++];
  at1144: {
    u64 a1144 = x; x = acc; acc = a1144;
  } goto *steps[*p++];
  at1145: {
    u64 a1145 = x; x = acc; acc = a1145;
  } goto *steps[*p++];
  at1146: {
    u64 a1146 = x; x = acc; acc = a1146;
  } goto *steps[*p++];
  at1147: {
    u64 a1147 = x; x = acc; acc = a1147;
  } goto *steps[*p++];
  at1148: {
    u64 a1148 = x; x = acc; acc = a1148;
  } goto *steps[*p++];
  at1149: {
    u64 a1149 = x; x = acc; acc = a1149;
  } goto *steps[*p++];
  at1150: {
    u64 a1150 = x; x = acc; acc = a1150;
  } goto *steps[*p++];
  at1151: {
    u64 a1151 = x; x = acc; acc = a1151;
  } goto *steps[*p++];
  at1152: {
    u64 a1152 = x; x = acc; acc = a1152;
  } goto *steps[*p++];
  at1153: {
    u64 a1153 = x; x = acc; acc = a1153;
  } goto *steps[*p++];
  at1154: {
    u64 a1154 = x; x = acc; acc = a1154;
  } goto *steps[*p++];
  at1155: {
    u64 a1155 = x; x = acc; acc = a1155;
  } goto *steps[*p++];
  at1156: {
    u64 a1156 = x; x = acc; acc = a1156;
  } goto *steps[*p++];
  at1157: {
    u64 a1157 = x; x = acc; acc = a1157;
  } goto *steps[*p++];
  at1158: {
    u64 a1158 = x; x = acc; acc = a1158;
  } goto *steps[*p++];
  at1159: {
    u64 a1159 = x; x = acc; acc = a1159;
  } goto *steps[*p++];
  at1160: {
    u64 a1160 = x; x = acc; acc = a1160;
  } goto *steps[*p++];
  at1161: {
    u64 a1161 = x; x = acc; acc = a1161;
  } goto *steps[*p++];
  at1162: {
    u64 a1162 = x; x = acc; acc = a1162;
  } goto *steps[*p++];
  at1163: {
    u64 a1163 = x; x = acc; acc = a1163;
  } goto *steps[*p++];
  at1164: {
    u64 a1164 = x; x = acc; acc = a1164;
  } goto *steps[*p++];
  at1165: {
    u64 a1165 = x; x = acc; acc = a1165;
  } goto *steps[*p++];
  at1166: {
    u64 a1166 = x; x = acc; acc = a1166;
  } goto *steps[*p++];
  at1167: {
    u64 a1167 = x; x = acc; acc = a1167;
  } goto *steps[*p++];
  at1168: {
    u64 a1168 = x; x = acc; acc = a1168;
  } goto *steps[*p++];
  at1169: {
    u64 a1169 = x; x = acc; acc = a1169;
  } goto *steps[*p++];
  at1170: {
    u64 a1170 = x; x = acc; acc = a1170;
  } goto *steps[*p++];
  at1171: {
    u64 a1171 = x; x = acc; acc = a1171;
  } goto *steps[*p++];
  at1172: {
    u64 a1172 = x; x = acc; acc = a1172;
  } goto *steps[*p++];
  at1173: {
    u64 a1173 = x; x = acc; acc = a1173;
  } goto *steps[*p++];
  at1174: {
    u64 a1174 = x; x = acc; acc = a1174;
  } goto *steps[*p++];
  at1175: {
    u64 a1175 = x; x = acc; acc = a1175;
  } goto *steps[*p++];
  at1176: {
    u64 a1176 = x; x = acc; acc = a1176;
  } goto *steps[*p++];
  at1177: {
    u64 a1177 = x; x = acc; acc = a1177;
  } goto *steps[*p++];
  at1178: {
    u64 a1178 = x; x = acc; acc = a1178;
  } goto *steps[*p++];
  at1179: {
    u64 a1179 = x; x = acc; acc = a1179;
  } goto *steps[*p++];
  at1180: {
    u64 a1180 = x; x = acc; acc = a1180;
  } goto *steps[*p++];
  at1181: {
    u64 a1181 = x; x = acc; acc = a1181;
  } goto *steps[*p++];
  at1182: {
    u64 a1182 = x; x = acc; acc = a1182;
  } goto *steps[*p++];
  at1183: {
    u64 a1183 = x; x = acc; acc = a1183;
  } goto *steps[*p++];
  at1184: {
    u64 a1184 = x; x = acc; acc = a1184;
  } goto *steps[*p++];
  at1185: {
    u64 a1185 = x; x = acc; acc = a1185;
  } goto *steps[*p++];
  at1186: {
    u64 a1186 = x; x = acc; acc = a1186;
  } goto *steps[*p++];
  at1187: {
    u64 a1187 = x; x = acc; acc = a1187;
  } goto *steps[*p++];
  at1188: {
    u64 a1188 = x; x = acc; acc = a1188;
  } goto *steps[*p++];
  at1189: {
    u64 a1189 = x; x = acc; acc = a1189;
  } goto *steps[*p++];
  at1190: {
    u64 a1190 = x; x = acc; acc = a1190;
  } goto *steps[*p++];
  at1191: {
    u64 a1191 = x; x = acc; acc = a1191;
  } goto *steps[*p++];
  at1192: {
    u64 a1192 = x; x = acc; acc = a1192;
  } goto *steps[*p++];
  at1193: {
    u64 a1193 = x; x = acc; acc = a1193;
  } goto *steps[*p++];
  at1194: {
    u64 a1194 = x; x = acc; acc = a1194;
  } goto *steps[*p++];
  at1195: {
    u64 a1195 = x; x = acc; acc = a1195;
  } goto *steps[*p++];
  at1196: {
    u64 a1196 = x; x = acc; acc = a1196;
  } goto *steps[*p++];
  at1197: {
    u64 a1197 = x; x = acc; acc = a1197;
  } goto *steps[*p++];
  at1198: {
    u64 a1198 = x; x = acc; acc = a1198;
  } goto *steps[*p++];
  at1199: {
    u64 a1199 = x; x = acc; acc = a1199;
  } goto *steps[*p++];
  at1200: {
    u64 a1200 = x; x = acc; acc = a1200;
  } goto *steps[*p++];
  at1201: {
    u64 a1201 = x; x = acc; acc = a1201;
  } goto *steps[*p++];
  at1202: {
    u64 a1202 = x; x = acc; acc = a1202;
  } goto *steps[*p++];
  at1203: {
    u64 a1203 = x; x = acc; acc = a1203;
  } goto *steps[*p++];
  at1204: {
    u64 a1204 = x; x = acc; acc = a1204;
  } goto *steps[*p++];
  at1205: {
    u64 a1205 = x; x = acc; acc = a1205;
  } goto *steps[*p++];
  at1206: {
    u64 a1206 = x; x = acc; acc = a1206;
  } goto *steps[*p++];
  at1207: {
    u64 a1207 = x; x = acc; acc = a1207;
  } goto *steps[*p++];
  at1208: {
    u64 a1208 = x; x = acc; acc = a1208;
  } goto *steps[*p++];
  at1209: {
    u64 a1209 = x; x = acc; acc = a1209;
  } goto *steps[*p++];
  at1210: {
    u64 a1210 = x; x = acc; acc = a1210;
  } goto *steps[*p++];
  at1211: {
    u64 a1211 = x; x = acc; acc = a1211;
  } goto *steps[*p++];
  at1212: {
    u64 a1212 = x; x = acc; acc = a1212;
  } goto *steps[*p++];
  at1213: {
    u64 a1213 = x; x = acc; acc = a1213;
  } goto *steps[*p++];
  at1214: {
    u64 a1214 = x; x = acc; acc = a1214;
  } goto *steps[*p++];
  at1215: {
    u64 a1215 = x; x = acc; acc = a1215;
  } goto *steps[*p++];
  at1216: {
    u64 a1216 = x; x = acc; acc = a1216;
  } goto *steps[*p++];
  at1217: {
    u64 a1217 = x; x = acc; acc = a1217;
  } goto *steps[*p++];
  at1218: {
    u64 a1218 = x; x = acc; acc = a1218;
  } goto *steps[*p++];
  at1219: {
    u64 a1219 = x; x = acc; acc = a1219;
  } goto *steps[*p++];
  at1220: {
    u64 a1220 = x; x = acc; acc = a1220;
  } goto *steps[*p++];
  at1221: {
    u64 a1221 = x; x = acc; acc = a1221;
  } goto *steps[*p++];
  at1222: {
    u64 a1222 = x; x = acc; acc = a1222;
  } goto *steps[*p++];
  at1223: {
    u64 a1223 = x; x = acc; acc = a1223;
  } goto *steps[*p++];
  at1224: {
    u64 a1224 = x; x = acc; acc = a1224;
  } goto *steps[*p++];
  at1225: {
    u64 a1225 = x; x = acc; acc = a1225;
  } goto *steps[*p++];
  at1226: {
    u64 a1226 = x; x = acc; acc = a1226;
  } goto *steps[*p++];
  at1227: {
    u64 a1227 = x; x = acc; acc = a1227;
  } goto *steps[*p++];
  at1228: {
    u64 a1228 = x; x = acc; acc = a1228;
  } goto *steps[*p++];
  at1229: {
    u64 a1229 = x; x = acc; acc = a1229;
  } goto *steps[*p++];
  at1230: {
    u64 a1230 = x; x = acc; acc = a1230;
  } goto *steps[*p++];
  at1231: {
    u64 a1231 = x; x = acc; acc = a1231;
  } goto *steps[*p++];
  at1232: {
    u64 a1232 = x; x = acc; acc = a1232;
  } goto *steps[*p++];
  at1233: {
    u64 a1233 = x; x = acc; acc = a1233;
  } goto *steps[*p++];
  at1234: {
    u64 a1234 = x; x = acc; acc = a1234;
  } goto *steps[*p++];
  at1235: {
    u64 a1235 = x; x = acc; acc = a1235;
  } goto *steps[*p++];
  at1236: {
    u64 a1236 = x; x = acc; acc = a1236;
  } goto *steps[*p++];
  at1237: {
    u64 a1237 = x; x = acc; acc = a1237;
  } goto *steps[*p++];
  at1238: {
    u64 a1238 = x; x = acc; acc = a1238;
  } goto *steps[*p++];
  at1239: {
    u64 a1239 = x; x = acc; acc = a1239;
  } goto *steps[*p++];
  at1240: {
    u64 a1240 = x; x = acc; acc = a1240;
  } goto *steps[*p++];
  at1241: {
    u64 a1241 = x; x = acc; acc = a1241;
  } goto *steps[*p++];
  at1242: {
    u64 a1242 = x; x = acc; acc = a1242;
  } goto *steps[*p++];
  at1243: {
    u64 a1243 = x; x = acc; acc = a1243;
  } goto *steps[*p++];
  at1244: {
    u64 a1244 = x; x = acc; acc = a1244;
  } goto *steps[*p++];
  at1245: {
    u64 a1245 = x; x = acc; acc = a1245;
  } goto *steps[*p++];
  at1246: {
    u64 a1246 = x; x = acc; acc = a1246;
  } goto *steps[*p++];
  at1247: {
    u64 a1247 = x; x = acc; acc = a1247;
  } goto *steps[*p++];
  at1248: {
    u64 a1248 = x; x = acc; acc = a1248;
  } goto *steps[*p++];
  at1249: {
    u64 a1249 = x; x = acc; acc = a1249;
  } goto *steps[*p++];
  at1250: {
    u64 a1250 = x; x = acc; acc = a1250;
  } goto *steps[*p++];
  at1251: {
    u64 a1251 = x; x = acc; acc = a1251;
  } goto *steps[*p++];
  at1252: {
    u64 a1252 = x; x = acc; acc = a1252;
  } goto *steps[*p++];
  at1253: {
    u64 a1253 = x; x = acc; acc = a1253;
  } goto *steps[*p++];
  at1254: {
    u64 a1254 = x; x = acc; acc = a1254;
  } goto *steps[*p++];
  at1255: {
    u64 a1255 = x; x = acc; acc = a1255;
  } goto *steps[*p++];
  at1256: {
    u64 a1256 = x; x = acc; acc = a1256;
  } goto *steps[*p++];
  at1257: {
    u64 a1257 = x; x = acc; acc = a1257;
  } goto *steps[*p++];
  at1258: {
    u64 a1258 = x; x = acc; acc = a1258;
  } goto *steps[*p++];
  at1259: {
    u64 a1259 = x; x = acc; acc = a1259;
  } goto *steps[*p++];
  at1260: {
    u64 a1260 = x; x = acc; acc = a1260;
  } goto *steps[*p++];
  at1261: {
    u64 a1261 = x; x = acc; acc = a1261;
  } goto *steps[*p++];
  at1262: {
    u64 a1262 = x; x = acc; acc = a1262;
  } goto *steps[*p++];
  at1263: {
    u64 a1263 = x; x = acc; acc = a1263;
  } goto *steps[*p++];
  at1264: {
    u64 a1264 = x; x = acc; acc = a1264;
  } goto *steps[*p++];
  at1265: {
    u64 a1265 = x; x = acc; acc = a1265;
  } goto *steps[*p++];
  at1266: {
    u64 a1266 = x; x = acc; acc = a1266;
  } goto *steps[*p++];
  at1267: {
    u64 a1267 = x; x = acc; acc = a1267;
  } goto *steps[*p++];
  at1268: {
    u64 a1268 = x; x = acc; acc = a1268;
  } goto *steps[*p++];
  at1269: {
    u64 a1269 = x; x = acc; acc = a1269;
  } goto *steps[*p++];
  at1270: {
    u64 a1270 = x; x = acc; acc = a1270;
  } goto *steps[*p++];
  at1271: {
    u64 a1271 = x; x = acc; acc = a1271;
  } goto *steps[*p++];
  at1272: {
    u64 a1272 = x; x = acc; acc = a1272;
  } goto *steps[*p++];
  at1273: {
    u64 a1273 = x; x = acc; acc = a1273;
  } goto *steps[*p++];
  at1274: {
    u64 a1274 = x; x = acc; acc = a1274;
  } goto *steps[*p++];
  at1275: {
    u64 a1275 = x; x = acc; acc = a1275;
  } goto *steps[*p++];
  at1276: {
    u64 a1276 = x; x = acc; acc = a1276;
  } goto *steps[*p++];
  at1277: {
    u64 a1277 = x; x = acc; acc = a1277;
  } goto *steps[*p++];
  at1278: {
    u64 a1278 = x; x = acc; acc = a1278;
  } goto *steps[*p++];
  at1279: {
    u64 a1279 = x; x = acc; acc = a1279;
  } goto *steps[*p++];
  at1280: {
    u64 a1280 = x; x = acc; acc = a1280;
  } goto *steps[*p++];
  at1281: {
    u64 a1281 = x; x = acc; acc = a1281;
  } goto *steps[*p++];
  at1282: {
    u64 a1282 = x; x = acc; acc = a1282;
  } goto *steps[*p++];
  at1283: {
    u64 a1283 = x; x = acc; acc = a1283;
  } goto *steps[*p++];
  at1284: {
    u64 a1284 = x; x = acc; acc = a1284;
  } goto *steps[*p++];
  at1285: {
    u64 a1285 = x; x = acc; acc = a1285;
  } goto *steps[*p++];
  at1286: {
    u64 a1286 = x; x = acc; acc = a1286;
  } goto *steps[*p++];
  at1287: {
    u64 a1287 = x; x = acc; acc = a1287;
  } goto *steps[*p++];
  at1288: {
    u64 a1288 = x; x = acc; acc = a1288;
  } goto *steps[*p++];
  at1289: {
    u64 a1289 = x; x = acc; acc = a1289;
  } goto *steps[*p++];
  at1290: {
    u64 a1290 = x; x = acc; acc = a1290;
  } goto *steps[*p++];
  at1291: {
    u64 a1291 = x; x = acc; acc = a1291;
  } goto *steps[*p++];
  at1292: {
    u64 a1292 = x; x = acc; acc = a1292;
  } goto *steps[*p++];
  at1293: {
    u64 a1293 = x; x = acc; acc = a1293;
  } goto *steps[*p++];
  at1294: {
    u64 a1294 = x; x = acc; acc = a1294;
  } goto *steps[*p++];
  at1295: {
    u64 a1295 = x; x = acc; acc = a1295;
  } goto *steps[*p++];
  at1296: {
    u64 a1296 = x; x = acc; acc = a1296;
  } goto *steps[*p++];
  at1297: {
    u64 a1297 = x; x = acc; acc = a1297;
  } goto *steps[*p++];
  at1298: {
    u64 a1298 = x; x = acc; acc = a1298;
  } goto *steps[*p++];
  at1299: {
    u64 a1299 = x; x = acc; acc = a1299;
  } goto *steps[*p++];
  at1300: {
    u64 a1300 = x; x = acc; acc = a1300;
  } goto *steps[*p++];
  at1301: {
    u64 a1301 = x; x = acc; acc = a1301;
  } goto *steps[*p++];
  at1302: {
    u64 a1302 = x; x = acc; acc = a1302;
  } goto *steps[*p++];
  at1303: {
    u64 a1303 = x; x = acc; acc = a1303;
  } goto *steps[*p++];
  at1304: {
    u64 a1304 = x; x = acc; acc = a1304;
  } goto *steps[*p++];
  at1305: {
    u64 a1305 = x; x = acc; acc = a1305;
  } goto *steps[*p++];
  at1306: {
    u64 a1306 = x; x = acc; acc = a1306;
  } goto *steps[*p++];
  at1307: {
    u64 a1307 = x; x = acc; acc = a1307;
  } goto *steps[*p++];
  at1308: {
    u64 a1308 = x; x = acc; acc = a1308;
  } goto *steps[*p++];
  at1309: {
    u64 a1309 = x; x = acc; acc = a1309;
  } goto *steps[*p++];
  at1310: {
    u64 a1310 = x; x = acc; acc = a1310;
  } goto *steps[*p++];
  at1311: {
    u64 a1311 = x; x = acc; acc = a1311;
  } goto *steps[*p++];
  at1312: {
    u64 a1312 = x; x = acc; acc = a1312;
  } goto *steps[*p++];
  at1313: {
    u64 a1313 = x; x = acc; acc = a1313;
  } goto *steps[*p++];
  at1314: {
    u64 a1314 = x; x = acc; acc = a1314;
  } goto *steps[*p++];
  at1315: {
    u64 a1315 = x; x = acc; acc = a1315;
  } goto *steps[*p++];
  at1316: {
    u64 a1316 = x; x = acc; acc = a1316;
  } goto *steps[*p++];
  at1317: {
    u64 a1317 = x; x = acc; acc = a1317;
  } goto *steps[*p++];
  at1318: {
    u64 a1318 = x; x = acc; acc = a1318;
  } goto *steps[*p++];
  at1319: {
    u64 a1319 = x; x = acc; acc = a1319;
  } goto *steps[*p++];
  at1320: {
    u64 a1320 = x; x = acc; acc = a1320;
  } goto *steps[*p++];
  at1321: {
    u64 a1321 = x; x = acc; acc = a1321;
  } goto *steps[*p++];
  at1322: {
    u64 a1322 = x; x = acc; acc = a1322;
  } goto *steps[*p++];
  at1323: {
    u64 a1323 = x; x = acc; acc = a1323;
  } goto *steps[*p++];
  at1324: {
    u64 a1324 = x; x = acc; acc = a1324;
  } goto *steps[*p++];
  at1325: {
    u64 a1325 = x; x = acc; acc = a1325;
  } goto *steps[*p++];
  at1326: {
    u64 a1326 = x; x = acc; acc = a1326;
  } goto *steps[*p++];
  at1327: {
    u64 a1327 = x; x = acc; acc = a1327;
  } goto *steps[*p++];
  at1328: {
    u64 a1328 = x; x = acc; acc = a1328;
  } goto *steps[*p++];
  at1329: {
    u64 a1329 = x; x = acc; acc = a1329;
  } goto *steps[*p++];
  at1330: {
    u64 a1330 = x; x = acc; acc = a1330;
  } goto *steps[*p++];
  at1331: {
    u64 a1331 = x; x = acc; acc = a1331;
  } goto *steps[*p++];
  at1332: {
    u64 a1332 = x; x = acc; acc = a1332;
  } goto *steps[*p++];
  at1333: {
    u64 a1333 = x; x = acc; acc = a1333;
  } goto *steps[*p++];
  at1334: {
    u64 a1334 = x; x = acc; acc = a1334;
  } goto *steps[*p++];
  at1335: {
    u64 a1335 = x; x = acc; acc = a1335;
  } goto *steps[*p++];
  at1336: {
    u64 a1336 = x; x = acc; acc = a1336;
  } goto *steps[*p++];
  at1337: {
    u64 a1337 = x; x = acc; acc = a1337;
  } goto *steps[*p++];
  at1338: {
    u64 a1338 = x; x = acc; acc = a1338;
  } goto *steps[*p++];
  at1339: {
    u64 a1339 = x; x = acc; acc = a1339;
  } goto *steps[*p++];
  at1340: {
    u64 a1340 = x; x = acc; acc = a1340;
  } goto *steps[*p++];
  at1341: {
    u64 a1341 = x; x = acc; acc = a1341;
  } goto *steps[*p++];
  at1342: {
    u64 a1342 = x; x = acc; acc = a1342;
  } goto *steps[*p++];
  at1343: {
    u64 a1343 = x; x = acc; acc = a1343;
  } goto *steps[*p++];
  at1344: {
    u64 a1344 = x; x = acc; acc = a1344;
  } goto *steps[*p++];
  at1345: {
    u64 a1345 = x; x = acc; acc = a1345;
  } goto *steps[*p++];
  at1346: {
    u64 a1346 = x; x = acc; acc = a1346;
  } goto *steps[*p++];
  at1347: {
    u64 a1347 = x; x = acc; acc = a1347;
  } goto *steps[*p++];
  at1348: {
    u64 a1348 = x; x = acc; acc = a1348;
  } goto *steps[*p++];
  at1349: {
    u64 a1349 = x; x = acc; acc = a1349;
  } goto *steps[*p++];
  at1350: {
    u64 a1350 = x; x = acc; acc = a1350;
  } goto *steps[*p++];
  at1351: {
    u64 a1351 = x; x = acc; acc = a1351;
  } goto *steps[*p++];
  at1352: {
    u64 a1352 = x; x = acc; acc = a1352;
  } goto *steps[*p++];
  at1353: {
    u64 a1353 = x; x = acc; acc = a1353;
  } goto *steps[*p++];
  at1354: {
    u64 a1354 = x; x = acc; acc = a1354;
  } goto *steps[*p++];
  at1355: {
    u64 a1355 = x; x = acc; acc = a1355;
  } goto *steps[*p++];
  at1356: {
    u64 a1356 = x; x = acc; acc = a1356;
  } goto *steps[*p++];
  at1357: {
    u64 a1357 = x; x = acc; acc = a1357;
  } goto *steps[*p++];
  at1358: {
    u64 a1358 = x; x = acc; acc = a1358;
  } goto *steps[*p++];
  at1359: {
    u64 a1359 = x; x = acc; acc = a1359;
  } goto *steps[*p++];
  at1360: {
    u64 a1360 = x; x = acc; acc = a1360;
  } goto *steps[*p++];
  at1361: {
    u64 a1361 = x; x = acc; acc = a1361;
  } goto *steps[*p++];
  at1362: {
    u64 a1362 = x; x = acc; acc = a1362;
  } goto *steps[*p++];
  at1363: {
    u64 a1363 = x; x = acc; acc = a1363;
  } goto *steps[*p++];
  at1364: {
    u64 a1364 = x; x = acc; acc = a1364;
  } goto *steps[*p++];
  at1365: {
    u64 a1365 = x; x = acc; acc = a1365;
  } goto *steps[*p++];
  at1366: {
    u64 a1366 = x; x = acc; acc = a1366;
  } goto *steps[*p++];
  at1367: {
    u64 a1367 = x; x = acc; acc = a1367;
  } goto *steps[*p++];
  at1368: {
    u64 a1368 = x; x = acc; acc = a1368;
  } goto *steps[*p++];
  at1369: {
    u64 a1369 = x; x = acc; acc = a1369;
  } goto *steps[*p++];
  at1370: {
    u64 a1370 = x; x = acc; acc = a1370;
  } goto *steps[*p++];
  at1371: {
    u64 a1371 = x; x = acc; acc = a1371;
  } goto *steps[*p++];
  at1372: {
    u64 a1372 = x; x = acc; acc = a1372;
  } goto *steps[*p++];
  at1373: {
    u64 a1373 = x; x = acc; acc = a1373;
  } goto *steps[*p++];
  at1374: {
    u64 a1374 = x; x = acc; acc = a1374;
  } goto *steps[*p++];
  at1375: {
    u64 a1375 = x; x = acc; acc = a1375;
  } goto *steps[*p++];
  at1376: {
    u64 a1376 = x; x = acc; acc = a1376;
  } goto *steps[*p++];
  at1377: {
    u64 a1377 = x; x = acc; acc = a1377;
  } goto *steps[*p++];
  at1378: {
    u64 a1378 = x; x = acc; acc = a1378;
  } goto *steps[*p++];
  at1379: {
    u64 a1379 = x; x = acc; acc = a1379;
  } goto *steps[*p++];
  at1380: {
    u64 a1380 = x; x = acc; acc = a1380;
  } goto *steps[*p++];
  at1381: {
    u64 a1381 = x; x = acc; acc = a1381;
  } goto *steps[*p++];
  at1382: {
    u64 a1382 = x; x = acc; acc = a1382;
  } goto *steps[*p++];
  at1383: {
    u64 a1383 = x; x = acc; acc = a1383;
  } goto *steps[*p++];
  at1384: {
    u64 a1384 = x; x = acc; acc = a1384;
  } goto *steps[*p++];
  at1385: {
    u64 a1385 = x; x = acc; acc = a1385;
  } goto *steps[*p++];
  at1386: {
    u64 a1386 = x; x = acc; acc = a1386;
  } goto *steps[*p++];
  at1387: {
    u64 a1387 = x; x = acc; acc = a1387;
  } goto *steps[*p++];
  at1388: {
    u64 a1388 = x; x = acc; acc = a1388;
  } goto *steps[*p++];
  at1389: {
    u64 a1389 = x; x = acc; acc = a1389;
  } goto *steps[*p++];
  at1390: {
    u64 a1390 = x; x = acc; acc = a1390;
  } goto *steps[*p++];
  at1391: {
    u64 a1391 = x; x = acc; acc = a1391;
  } goto *steps[*p++];
  at1392: {
    u64 a1392 = x; x = acc; acc = a1392;
  } goto *steps[*p++];
  at1393: {
    u64 a1393 = x; x = acc; acc = a1393;
  } goto *steps[*p++];
  at1394: {
    u64 a1394 = x; x = acc; acc = a1394;
  } goto *steps[*p++];
  at1395: {
    u64 a1395 = x; x = acc; acc = a1395;
  } goto *steps[*p++];
  at1396: {
    u64 a1396 = x; x = acc; acc = a1396;
  } goto *steps[*p++];
  at1397: {
    u64 a1397 = x; x = acc; acc = a1397;
  } goto *steps[*p++];
  at1398: {
    u64 a1398 = x; x = acc; acc = a1398;
  } goto *steps[*p++];
  at1399: {
    u64 a1399 = x; x = acc; acc = a1399;
  } goto *steps[*p++];
  at1400: {
    u64 a1400 = x; x = acc; acc = a1400;
  } goto *steps[*p++];
  at1401: {
    u64 a1401 = x; x = acc; acc = a1401;
  } goto *steps[*p++];
  at1402: {
    u64 a1402 = x; x = acc; acc = a1402;
  } goto *steps[*p++];
  at1403: {
    u64 a1403 = x; x = acc; acc = a1403;
  } goto *steps[*p++];
  at1404: {
    u64 a1404 = x; x = acc; acc = a1404;
  } goto *steps[*p++];
  at1405: {
    u64 a1405 = x; x = acc; acc = a1405;
  } goto *steps[*p++];
  at1406: {
    u64 a1406 = x; x = acc; acc = a1406;
  } goto *steps[*p++];
  at1407: {
    u64 a1407 = x; x = acc; acc = a1407;
  } goto *steps[*p++];
  at1408: {
    u64 a1408 = x; x = acc; acc = a1408;
  } goto *steps[*p++];
  at1409: {
    u64 a1409 = x; x = acc; acc = a1409;
  } goto *steps[*p++];
  at1410: {
    u64 a1410 = x; x = acc; acc = a1410;
  } goto *steps[*p++];
  at1411: {
    u64 a1411 = x; x = acc; acc = a1411;
  } goto *steps[*p++];
  at1412: {
    u64 a1412 = x; x = acc; acc = a1412;
  } goto *steps[*p++];
  at1413: {
    u64 a1413 = x; x = acc; acc = a1413;
  } goto *steps[*p++];
  at1414: {
    u64 a1414 = x; x = acc; acc = a1414;
  } goto *steps[*p++];
  at1415: {
    u64 a1415 = x; x = acc; acc = a1415;
  } goto *steps[*p++];
  at1416: {
    u64 a1416 = x; x = acc; acc = a1416;
  } goto *steps[*p++];
  at1417: {
    u64 a1417 = x; x = acc; acc = a1417;
  } goto *steps[*p++];
  at1418: {
    u64 a1418 = x; x = acc; acc = a1418;
  } goto *steps[*p++];
  at1419: {
    u64 a1419 = x; x = acc; acc = a1419;
  } goto *steps[*p++];
  at1420: {
    u64 a1420 = x; x = acc; acc = a1420;
  } goto *steps[*p++];
  at1421: {
    u64 a1421 = x; x = acc; acc = a1421;
  } goto *steps[*p++];
  at1422: {
    u64 a1422 = x; x = acc; acc = a1422;
  } goto *steps[*p++];
  at1423: {
    u64 a1423 = x; x = acc; acc = a1423;
  } goto *steps[*p++];
  at1424: {
    u64 a1424 = x; x = acc; acc = a1424;
  } goto *steps[*p++];
  at1425: {
    u64 a1425 = x; x = acc; acc = a1425;
  } goto *steps[*p++];
  at1426: {
    u64 a1426 = x; x = acc; acc = a1426;
  } goto *steps[*p++];
  at1427: {
    u64 a1427 = x; x = acc; acc = a1427;
  } goto *steps[*p++];
  at1428: {
    u64 a1428 = x; x = acc; acc = a1428;
  } goto *steps[*p++];
  at1429: {
    u64 a1429 = x; x = acc; acc = a1429;
  } goto *steps[*p++];
  at1430: {
    u64 a1430 = x; x = acc; acc = a1430;
  } goto *steps[*p++];
  at1431: {
    u64 a1431 = x; x = acc; acc = a1431;
  } goto *steps[*p++];
  at1432: {
    u64 a1432 = x; x = acc; acc = a1432;
  } goto *steps[*p++];
  at1433: {
    u64 a1433 = x; x = acc; acc = a1433;
  } goto *steps[*p++];
  at1434: {
    u64 a1434 = x; x = acc; acc = a1434;
  } goto *steps[*p++];
  at1435: {
    u64 a1435 = x; x = acc; acc = a1435;
  } goto *steps[*p++];
  at1436: {
    u64 a1436 = x; x = acc; acc = a1436;
  } goto *steps[*p++];
  at1437: {
    u64 a1437 = x; x = acc; acc = a1437;
  } goto *steps[*p++];
  at1438: {
    u64 a1438 = x; x = acc; acc = a1438;
  } goto *steps[*p++];
  at1439: {
    u64 a1439 = x; x = acc; acc = a1439;
  } goto *steps[*p++];
  at1440: {
    u64 a1440 = x; x = acc; acc = a1440;
  } goto *steps[*p++];
  at1441: {
    u64 a1441 = x; x = acc; acc = a1441;
  } goto *steps[*p++];
  at1442: {
    u64 a1442 = x; x = acc; acc = a1442;
  } goto *steps[*p++];
  at1443: {
    u64 a1443 = x; x = acc; acc = a1443;
  } goto *steps[*p++];
  at1444: {
    u64 a1444 = x; x = acc; acc = a1444;
  } goto *steps[*p++];
  at1445: {
    u64 a1445 = x; x = acc; acc = a1445;
  } goto *steps[*p++];
  at1446: {
    u64 a1446 = x; x = acc; acc = a1446;
  } goto *steps[*p++];
  at1447: {
    u64 a1447 = x; x = acc; acc = a1447;
  } goto *steps[*p++];
  at1448: {
    u64 a1448 = x; x = acc; acc = a1448;
  } goto *steps[*p++];
  done:
  return acc;
}
u64 top(u64 x, u64 *p) {
  u64 acc = x;
  acc = run_a(x, p);
  return acc;
}
