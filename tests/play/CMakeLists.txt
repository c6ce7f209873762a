motus_tests(play daily dialogue game plain_play pseudo_terminal scores scores_of_users screen_play)
motus_tests(play data_folder definition draws)
