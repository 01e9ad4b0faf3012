// Generated from interface/routines/options.def by `make generate`. Do not edit.
Spellings<magma_order_t>{{
    {MagmaRowMajor, "Row", "Rr"},
    {MagmaColMajor, "Column", "Cc"},
}},
Spellings<magma_trans_t>{{
    {MagmaNoTrans, "No transpose", "Nn"},
    {MagmaTrans, "Transpose", "Tt"},
    {MagmaConjTrans, "Conjugate transpose", "Cc"},
}},
Spellings<magma_uplo_t>{{
    {MagmaLower, "Lower", "Ll"},
    {MagmaUpper, "Upper", "Uu"},
    {MagmaFull, "General", ""},
    {MagmaHessenberg, "Hessenberg", ""},
}},
Spellings<magma_diag_t>{{
    {MagmaNonUnit, "Non-unit", "Nn"},
    {MagmaUnit, "Unit", "Uu"},
}},
Spellings<magma_side_t>{{
    {MagmaLeft, "Left", "Ll"},
    {MagmaRight, "Right", "Rr"},
    {MagmaBothSides, "Both", "Bb"},
}},
Spellings<magma_norm_t>{{
    {MagmaOneNorm, "1-norm", "1Oo"},
    {MagmaTwoNorm, "2-norm", "2"},
    {MagmaFrobeniusNorm, "Frobenius", "FfEe"},
    {MagmaInfNorm, "Infinity", "Ii"},
    {MagmaMaxNorm, "Max", "Mm"},
}},
Spellings<magma_vec_t>{{
    {MagmaNoVec, "No vectors", "Nn"},
    {MagmaVec, "Vectors", "Vv"},
    {MagmaIVec, "Identity", "Ii"},
    {MagmaAllVec, "All", "Aa"},
    {MagmaSomeVec, "Some", "Ss"},
    {MagmaOverwriteVec, "Overwrite", "Oo"},
    {MagmaBacktransVec, "Backtransform", ""},
}},
Spellings<magma_range_t>{{
    {MagmaRangeAll, "All", "Aa"},
    {MagmaRangeV, "Values", "Vv"},
    {MagmaRangeI, "Indices", "Ii"},
}},
