# remark=starts_on_import
while True:
    try:
        main()
    except:
        print("Oups")
