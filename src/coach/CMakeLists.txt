parlour_layer(coach game)
include(study/study.cmake)
parlour_optimise_lightly(parlour_coach)
