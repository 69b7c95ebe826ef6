parlour_layer(coach game)
include(study/study.cmake)
